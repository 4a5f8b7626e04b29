import type { JSX } from "preact";
import { useModal } from "../hooks/use-modal.ts";
import type { Question } from "./desk.ts";
import "./Confirmation.css";

interface Props {
  question: Question;
  onYes(): void;
  onClose(): void;
}

export function Confirmation({ question, onYes, onClose }: Props): JSX.Element {
  const dialog = useModal();

  function agree(): void {
    dialog.current?.close();
    onYes();
  }

  return (
    <dialog
      ref={dialog}
      class="host-question"
      role="alertdialog"
      aria-labelledby="host-question-title"
      aria-describedby="host-question-consequence"
      onClose={onClose}
    >
      <h3 id="host-question-title">{question.title}</h3>
      <p id="host-question-consequence">{question.consequence}</p>
      <div class="host-actions">
        {/* First, so that it takes the focus and a stray Enter does no harm. */}
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button type="button" class="host-danger" onClick={agree}>
          {question.yes}
        </button>
      </div>
    </dialog>
  );
}
