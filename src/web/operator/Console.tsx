import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { actionsDone, consoleText as text } from "../../messages/en/operator.ts";
import { displayText } from "../../messages/en/table-display.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import type { ConsoleAction } from "./actions.ts";
import { ConfirmDialog } from "./ConfirmDialog.tsx";
import { ActionCard, type CardControls, ClubCard, PlayerCard, ReportCard, TableCard } from "./cards.tsx";
import { PagedList } from "./PagedList.tsx";
import { type Filter, SearchForm } from "./SearchForm.tsx";

const SECTIONS = ["reports", "clubs", "tables", "players", "record"] as const;
const DONE_SHOWN_MS = 6000;

type Place = Filter & { section: (typeof SECTIONS)[number] };

interface Props {
  reportsWaiting: number;
  /** The session or the number of reports may have changed. */
  onChange(): void;
}

export function Console({ reportsWaiting, onChange }: Props): JSX.Element {
  const [place, setPlace] = useState<Place>({ section: "reports", search: "" });
  const [asked, setAsked] = useState<ConsoleAction>();
  const [done, setDone] = useState("");
  const [version, setVersion] = useState(0);
  const signOut = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setDone(""), DONE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [version]);

  function show(next: Place, message = ""): void {
    setPlace(next);
    setDone(message);
    setVersion((count) => count + 1);
    onChange();
  }

  const { section, search, only } = place;
  const controls: CardControls = { ask: setAsked, find: (where, what) => show({ section: where, search: what }) };
  const query = { search, ...(only && { only }) };
  const list = { key: `${section} ${only} ${search}`, version, controls };

  return (
    <div class="operator">
      <header>
        <a href="./">{displayText.brand()}</a>
        <h1>{text.title()}</h1>
        <button
          type="button"
          onClick={() => signOut.run(() => send("DELETE", "api/operator/session").finally(onChange))}
        >
          {text.signOut()}
        </button>
      </header>
      <nav aria-label={text.sections()}>
        {SECTIONS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === section}
            onClick={() => show({ section: each, search: "" })}
          >
            {each === "reports" && reportsWaiting > 0 ? text.reportsWaiting({ count: reportsWaiting }) : text[each]()}
          </button>
        ))}
      </nav>
      <main>
        {signOut.error && <p role="alert">{signOut.error}</p>}
        {section !== "reports" && section !== "record" && (
          <SearchForm key={section} of={section} filter={place} onSearch={(filter) => show({ ...filter, section })} />
        )}
        {section === "reports" && <PagedList {...list} path="reports" Card={ReportCard} empty={text.noReports()} />}
        {section === "clubs" && <PagedList {...list} path="clubs" query={query} Card={ClubCard} />}
        {section === "tables" && <PagedList {...list} path="tables" query={query} Card={TableCard} />}
        {section === "players" && <PagedList {...list} path="players" query={query} Card={PlayerCard} />}
        {section === "record" && <PagedList {...list} path="actions" Card={ActionCard} />}
        <p class="operator-done" role="status">
          {done && <span key={version}>{done}</span>}
        </p>
      </main>
      {asked && (
        <ConfirmDialog
          action={asked}
          onDone={() => show(place, actionsDone[asked.kind]())}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}
