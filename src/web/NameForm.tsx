import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { takeName } from "./identity.ts";
import "./name-form.css";

interface NameFormProps {
  /** What the button says. */
  action: string;
  onNamed: () => unknown;
}

export function NameForm({ action, onNamed }: NameFormProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const busy = useSignal(false);
  const problem = useSignal("");

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    try {
      const name = input.current?.value.trim();
      if (!name) throw new Error("Type a name first. Any name will do.");
      await takeName(name);
      await onNamed();
    } catch (error) {
      problem.value = (error as Error).message;
      input.current?.focus();
    }
    busy.value = false;
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <label for={id}>Your name</label>
      <input id={id} ref={input} name="name" autocomplete="nickname" enterkeyhint="go" dir="auto" />
      <button type="submit" class="primary" aria-busy={busy.value}>
        {action}
      </button>
      {problem.value && <p role="alert">{problem.value}</p>}
    </form>
  );
}
