import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Profile } from "../../game/table.ts";
import { send } from "../api.ts";
import { refreshMe } from "../identity.ts";
import { useAttempt } from "./attempt.tsx";

export function RenameForm({ name }: { name: string }): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const { busy, report, run } = useAttempt();

  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const saved = await send<Profile>("PATCH", "api/me", { name: input.current?.value });
      if (input.current) input.current.value = saved.name;
      await refreshMe();
      return "Name saved.";
    });
  }

  return (
    <form class="profile-name" onSubmit={submit}>
      <label for={id}>Your name</label>
      <div class="profile-row">
        <input id={id} ref={input} defaultValue={name} autocomplete="nickname" enterkeyhint="done" dir="auto" />
        <button type="submit" aria-busy={busy}>
          Save name
        </button>
      </div>
      {report}
    </form>
  );
}
