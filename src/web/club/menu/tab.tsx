import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { clubMenuText as text } from "../../../messages/en/club-menu.ts";
import type { ClubCommand, ClubView } from "../../../protocol/schemas/clubs.ts";
import { copyText } from "../../clipboard.ts";
import type { Question } from "../../host/ConfirmationDialog.tsx";

/** What every tab of the club's menu is given. */
export interface TabProps {
  club: ClubView;
  owner: boolean;
  /** Shows what the task returns, or why it failed, at the foot of the menu. Resolves to whether it succeeded. */
  run(task: () => Promise<unknown>): Promise<boolean>;
  /** Runs a command, and shows `done` if it is accepted. */
  send(command: ClubCommand, done: string): Promise<boolean>;
  /** Fetches the club again, after a change that is not a command. */
  refresh(): Promise<void>;
  ask(question: Question): void;
}

/** Calls `submit` with the form's fields, in place of leaving the page. */
export function onSubmit(
  submit: (fields: FormData, form: HTMLFormElement) => unknown,
): (event: Event & { currentTarget: HTMLFormElement }) => void {
  return (event) => {
    event.preventDefault();
    submit(new FormData(event.currentTarget), event.currentTarget);
  };
}

export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const select = (): void => field.current?.select();
  return (
    <div class="club-copy">
      <label for={id}>{label}</label>
      <span role="status">{note}</span>
      <input id={id} ref={field} readOnly value={value} onFocus={select} translate={false} />
      <button
        type="button"
        aria-label={text.copyNamed({ what: label })}
        onClick={() => copyText(value, select).then(setNote)}
      >
        {text.copy()}
      </button>
    </div>
  );
}
