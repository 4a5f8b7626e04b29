import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { tableMessages as text } from "../../messages/en/host-menu.ts";
import { LANGUAGE_NAMES, REAL_LANGUAGES } from "../../messages/languages.ts";
import { isDefaultTableName, tableNameText } from "../../protocol/text/table-name.ts";
import { type TabProps, WithHint } from "./tab.tsx";
import "../name-form.css";

export function TableTab({ view, send }: TabProps): JSX.Element {
  const id = useId();
  // Until the host types, the field follows the table, which another host may rename.
  const [typed, setTyped] = useState<string>();
  const name = typed ?? tableNameText(view.name);
  const allowed = view.reactionsAllowed;

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await send({ type: "rename_table", name }, text.renamed())) setTyped((now) => (now === name ? undefined : now));
  }

  function setLanguage({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    void send({ type: "set_language", language: currentTarget.value }, text.languageSet());
  }

  return (
    <>
      <form class="name-form" onSubmit={rename}>
        <label for={id}>{text.name()}</label>
        <input
          id={id}
          value={name}
          autocomplete="off"
          enterkeyhint="done"
          dir={isDefaultTableName(typed ?? view.name) ? "ltr" : "auto"}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" data-repeatable>
          {text.rename()}
        </button>
      </form>
      <WithHint hint={allowed ? text.reactionsOffHint() : text.reactionsOnHint()}>
        <button
          type="button"
          onClick={() =>
            send(
              { type: "allow_reactions", allowed: !allowed },
              allowed ? text.reactionsAreOff() : text.reactionsAreOn(),
            )
          }
        >
          {allowed ? text.reactionsOff() : text.reactionsOn()}
        </button>
      </WithHint>
      <h3 id={`${id}-language`}>{text.language()}</h3>
      <WithHint hint={text.languageHint()}>
        <select aria-labelledby={`${id}-language`} value={view.language} translate={false} onChange={setLanguage}>
          {REAL_LANGUAGES.map((language) => (
            <option key={language} value={language} lang={language}>
              {LANGUAGE_NAMES[language]}
            </option>
          ))}
        </select>
      </WithHint>
    </>
  );
}
