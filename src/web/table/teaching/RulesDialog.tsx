import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { fullRulesText as text } from "../../../messages/en/teaching.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { FullRules } from "./FullRules.tsx";
import "./RulesDialog.css";

export function RulesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const heading = useId();
  return (
    <dialog ref={useModal()} class="rules-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{text.title()}</h2>
        <button type="submit">{text.close()}</button>
      </form>
      <FullRules />
    </dialog>
  );
}
