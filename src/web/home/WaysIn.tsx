import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { TableView } from "../../protocol/view.ts";
import { post } from "../api.ts";
import { me, refreshMe, takeName } from "../identity.ts";
import { randomToken } from "../random.ts";
import { useErrand } from "./errand.ts";

/** A newcomer's name is asked for beside the buttons, so that naming costs no extra click. */
export function WaysIn(): JSX.Element {
  const { busy, problem, run } = useErrand();
  const nameInput = useRef<HTMLInputElement>(null);
  const player = me.value?.player;

  async function introduce(): Promise<void> {
    try {
      const name = nameInput.current?.value.trim();
      if (!name) throw new Error("Type a name first. Any name will do.");
      await takeName(name);
    } catch (error) {
      nameInput.current?.focus();
      throw error;
    }
  }

  function goTo(path: string, body: object): Promise<void> {
    return run(async () => {
      if (!(me.value ?? (await refreshMe())).player) await introduce();
      return post<TableView>(path, body);
    });
  }

  function playNow(event: Event): void {
    event.preventDefault();
    void goTo("api/practice", { nonce: randomToken() });
  }

  return (
    <form class="home-ways" onSubmit={playNow} aria-busy={busy.value}>
      {!player && (
        <label class={me.value ? undefined : "home-unknown"}>
          Your name
          <input ref={nameInput} name="name" autocomplete="nickname" enterkeyhint="go" dir="auto" />
        </label>
      )}
      {problem.value && <p role="alert">{problem.value}</p>}
      <button type="submit" class="primary" aria-label="Play now" aria-describedby="play-now-hint">
        Play now <small id="play-now-hint">against three bots</small>
      </button>
      <button
        type="button"
        aria-label="Open a table"
        aria-describedby="open-hint"
        onClick={() => goTo("api/tables", {})}
      >
        Open a table <small id="open-hint">and invite friends</small>
      </button>
    </form>
  );
}
