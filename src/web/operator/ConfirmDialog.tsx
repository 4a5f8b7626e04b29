import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { actionLabels, actionQuestions, consoleText } from "../../messages/en/operator.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { useModal } from "../hooks/use-modal.ts";
import { tags } from "../tags.tsx";
import type { ConsoleAction } from "./actions.ts";

interface Props {
  action: ConsoleAction;
  onDone(): void;
  onClose(): void;
}

export function ConfirmDialog({ action: { kind, name, method, path }, onDone, onClose }: Props): JSX.Element {
  const question = useId();
  const dialog = useModal();
  const { busy, error, run } = useAction();
  async function confirm(): Promise<void> {
    await send(method, `api/operator/${path}`);
    dialog.current?.close();
    onDone();
  }
  return (
    <dialog ref={dialog} class="operator-confirm panel" role="alertdialog" aria-labelledby={question} onClose={onClose}>
      <p id={question}>{actionQuestions[kind]({ ...tags, name })}</p>
      {error && <p role="alert">{error}</p>}
      <form method="dialog">
        <button type="submit">{consoleText.cancel()}</button>
        <button type="button" class="primary" aria-busy={busy} onClick={() => run(confirm)}>
          {actionLabels[kind]()}
        </button>
      </form>
    </dialog>
  );
}
