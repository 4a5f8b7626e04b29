import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { TableView } from "../../protocol/view.ts";
import { ApiError, get } from "../api.ts";
import { useErrand } from "./errand.ts";
import { codeIn } from "./typed-code.ts";

export function CodeForm(): JSX.Element {
  const { busy, problem, run } = useErrand();
  const input = useRef<HTMLInputElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    void run(() => tableFor(input.current?.value ?? ""));
  }

  return (
    <form class="home-code" onSubmit={submit} aria-busy={busy.value}>
      <label>
        Table code
        <input
          ref={input}
          name="code"
          placeholder="or paste an invite link"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <button type="submit">Go</button>
      {problem.value && <p role="alert">{problem.value}</p>}
    </form>
  );
}

async function tableFor(typed: string): Promise<TableView> {
  const code = codeIn(typed);
  if (code === null) throw new Error("Type the code from your invite, or paste its link.");
  try {
    return await get<TableView>(`api/tables/${code}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "not_found")) throw error;
    throw new Error(`No table has the code ${code}. Check it with whoever invited you.`);
  }
}
