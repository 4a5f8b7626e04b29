import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { homeMessages as text } from "../../messages/en/home.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import type { TableView } from "../../protocol/view.ts";
import { ApiError, get, post } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { me, refreshMe, registerFrom } from "../identity.ts";
import { newTableLanguage } from "../language/new-table-language.ts";
import { leaveFor } from "../leave-for.ts";
import { clubPath, nightPath, tablePath } from "../routes.ts";
import { startPractice } from "./start-practice.ts";

interface FormProps {
  nameInput: RefObject<HTMLInputElement | null>;
}

/** A newcomer's name is asked for beside the buttons, so that naming costs no extra click. */
export function PlayForms(): JSX.Element {
  const nameInput = useRef<HTMLInputElement>(null);
  return (
    <>
      <NewGameForm nameInput={nameInput} />
      <CodeForm nameInput={nameInput} />
    </>
  );
}

function NewGameForm({ nameInput }: FormProps): JSX.Element {
  const { busy, error, run } = useAction();

  function openTable(open: () => Promise<TableView>): void {
    void run(async () => {
      if (!(me.value ?? (await refreshMe())).player) await registerFrom(nameInput.current);
      await leaveFor(tablePath((await open()).code));
    });
  }

  function playNow(event: Event): void {
    event.preventDefault();
    openTable(() => startPractice("classic"));
  }

  return (
    <form class="home-ways" onSubmit={playNow} aria-busy={busy}>
      {!me.value?.player && (
        <label class={me.value ? undefined : "home-unknown"}>
          {shellMessages.yourName()}
          <input ref={nameInput} name="name" autocomplete="nickname" enterkeyhint="go" dir="auto" />
        </label>
      )}
      {error && <p role="alert">{error}</p>}
      <button type="submit" class="primary" aria-label={text.playNow()} aria-describedby="play-now-hint">
        {text.playNow()} <small id="play-now-hint">{text.playNowHint()}</small>
      </button>
      <button
        type="button"
        class="home-vendetta"
        aria-label={text.playVendetta()}
        aria-describedby="vendetta-hint"
        onClick={() => openTable(() => startPractice("vendetta"))}
      >
        {text.playVendetta()} <small id="vendetta-hint">{text.playVendettaHint()}</small>
      </button>
      <button
        type="button"
        aria-label={text.openTable()}
        aria-describedby="open-hint"
        onClick={() => openTable(() => post("api/tables", { language: newTableLanguage() }))}
      >
        {text.openTable()} <small id="open-hint">{text.openTableHint()}</small>
      </button>
    </form>
  );
}

function CodeForm({ nameInput }: FormProps): JSX.Element {
  const { busy, error, run } = useAction();
  const input = useRef<HTMLInputElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const typed = input.current?.value ?? "";
      const path = clubOrNightPathIn(typed) ?? tablePath((await findTable(typed)).code);
      // Someone who only wants to watch needs no name.
      if (nameInput.current?.value.trim()) await registerFrom(nameInput.current);
      await leaveFor(path);
    });
  }

  return (
    <form class="home-code" onSubmit={submit} aria-busy={busy}>
      <label>
        {text.code()}
        <input
          ref={input}
          name="code"
          placeholder={text.codePlaceholder()}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <button type="submit">{text.go()}</button>
      {error && <p role="alert">{error}</p>}
    </form>
  );
}

/** The table code in what someone typed or pasted, be it a code, a link or a whole invitation. Null if there is none. */
export function codeIn(typed: string): string | null {
  const bare = typed.replace(/^[^\p{L}\d/]+|[^\p{L}\d]+$|[\s-]/gu, "");
  const code = [...typed.matchAll(/\/t\/([a-z0-9]+)/gi)].at(-1)?.[1] ?? bare;
  return /^[a-z0-9]{1,32}$/i.test(code) ? code.toUpperCase() : null;
}

/** The path of the club or night whose link someone pasted. A table's link in the same text comes first. */
export function clubOrNightPathIn(typed: string): string | undefined {
  const [, kind, code] = [...typed.matchAll(/\/([cn])\/([a-z0-9]+)/gi)].at(-1) ?? [];
  if (!kind || !code || /\/t\//i.test(typed)) return undefined;
  return (kind.toLowerCase() === "c" ? clubPath : nightPath)(code.toUpperCase());
}

async function findTable(typed: string): Promise<TableView> {
  const code = codeIn(typed);
  if (code === null) throw new Error(text.codeMissing());
  try {
    return await get<TableView>(`api/tables/${code}`);
  } catch (error) {
    throw error instanceof ApiError && error.code === "not_found" ? new Error(text.codeUnknown({ code })) : error;
  }
}
