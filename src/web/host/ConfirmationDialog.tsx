import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { menuMessages as text } from "../../messages/en/host-menu.ts";
import { useModal } from "../hooks/use-modal.ts";
import type { Confirmation } from "./tab.tsx";
import "./HostMenu.css";

export interface Question extends Omit<Confirmation, "option"> {
  /** A box to tick. */
  option?: { label: string };
  onYes(ticked: boolean): void;
}

export function ConfirmationDialog(props: Question & { onClose(): void }): JSX.Element {
  const dialog = useModal();
  const [ticked, setTicked] = useState(false);

  function agree(): void {
    dialog.current?.close();
    props.onYes(ticked);
  }

  return (
    <dialog
      ref={dialog}
      class="host-question"
      role="alertdialog"
      aria-labelledby="host-question-title"
      aria-describedby="host-question-consequence"
      onClose={props.onClose}
    >
      <h3 id="host-question-title">{props.title}</h3>
      <p id="host-question-consequence">{props.consequence}</p>
      {props.option && (
        <label class="host-option">
          <input type="checkbox" checked={ticked} onChange={(event) => setTicked(event.currentTarget.checked)} />
          {props.option.label}
        </label>
      )}
      <div class="host-actions">
        {/* It takes the focus, so that a stray Enter does no harm. */}
        <button type="button" autofocus onClick={() => dialog.current?.close()}>
          {text.cancel()}
        </button>
        <button type="button" class="host-danger" onClick={agree}>
          {props.yes}
        </button>
      </div>
    </dialog>
  );
}
