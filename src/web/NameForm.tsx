import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { shellMessages } from "../messages/en/shell.ts";
import { useAction } from "./hooks/use-action.ts";
import { registerFrom } from "./identity.ts";
import "./name-form.css";

interface NameFormProps {
  /** What the button says. */
  action: string;
  onNamed: () => unknown;
}

export function NameForm({ action, onNamed }: NameFormProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const { busy, error, run } = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void run(() => registerFrom(input.current).then(onNamed));
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <label for={id}>{shellMessages.yourName()}</label>
      <input id={id} ref={input} name="name" autocomplete="nickname" enterkeyhint="go" dir="auto" />
      <button type="submit" class="primary" aria-busy={busy}>
        {action}
      </button>
      {error && <p role="alert">{error}</p>}
    </form>
  );
}
