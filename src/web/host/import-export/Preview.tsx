import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { menuMessages, importMessages as text } from "../../../messages/en/host-menu.ts";
import { previewMessages } from "../../../messages/en/leaderboard-tab.ts";
import { shortList } from "../../../messages/messages.ts";
import type { ImportAnswer, KnownNames, RowChange } from "../../../protocol/schemas/leaderboards.ts";
import { tags } from "../../tags.tsx";
import { type PreviewRow, PreviewRows } from "./PreviewRows.tsx";

const ACTIONS: RowChange["action"][] = ["add", "replace", "keep", "leave_out"];

export interface Choices {
  known: KnownNames;
  bots: boolean;
  /** Indexes of rows, in order. */
  skip: number[];
}

interface Props {
  title: string;
  /** What importing every row would do, if known names replace. The owner's choices need no new request. */
  answer: ImportAnswer;
  busy: boolean;
  stale: boolean;
  onImport(choices: Choices): void;
  onCancel(): void;
}

export function Preview({ title, answer, busy, stale, onImport, onCancel }: Props): JSX.Element {
  const rows = useMemo(
    () => answer.rows.map((row, index) => ({ ...row, index, change: answer.changes[index] })),
    [answer],
  );
  const bots = rows.filter((row) => row.bot);
  const [unticked, setUnticked] = useState(() => new Set(bots.map(({ index }) => index)));
  const [known, setKnown] = useState<KnownNames>("replace");

  function tick(changed: PreviewRow[], ticked: boolean): void {
    const next = new Set(unticked);
    for (const { index } of changed) next[ticked ? "delete" : "add"](index);
    setUnticked(next);
  }

  function choices(): Choices {
    const someBots = bots.some(({ index }) => !unticked.has(index));
    const skipped = rows.filter(({ index, bot }) => unticked.has(index) && (someBots || !bot));
    return { known, bots: someBots, skip: skipped.map(({ index }) => index) };
  }

  const actions = rows.map(({ index, change }) =>
    unticked.has(index) && change?.action !== "keep" ? "leave_out" : change?.action,
  );
  const countOf = (action: RowChange["action"]): number => actions.filter((each) => each === action).length;
  const counts = ACTIONS.flatMap((action) => {
    const count = countOf(action);
    if (count === 0) return [];
    return action === "replace" && known === "add" ? previewMessages.addedTo({ count }) : text.count({ action, count });
  });
  const toStore = countOf("add") + countOf("replace");

  return (
    <>
      <p>{text.summary({ ...tags, source: title, counts: shortList(counts) })}</p>
      <PreviewRows rows={rows} known={known} unticked={unticked} onTick={tick} />
      {bots.length > 0 && (
        <label class="records-tick">
          <input
            type="checkbox"
            checked={bots.every(({ index }) => !unticked.has(index))}
            onChange={(event) => tick(bots, event.currentTarget.checked)}
          />
          {text.includeBots({ count: bots.length })}
        </label>
      )}
      {countOf("replace") > 0 && (
        <fieldset class="records-known">
          <legend>{previewMessages.known()}</legend>
          {(["replace", "add"] as const).map((each) => (
            <label key={each} class="records-tick">
              <input type="radio" name="known" checked={known === each} onChange={() => setKnown(each)} />
              {previewMessages[each]()}
            </label>
          ))}
        </fieldset>
      )}
      <div class="host-actions">
        <button type="button" disabled={busy} onClick={onCancel}>
          {menuMessages.cancel()}
        </button>
        <button
          type="button"
          class="primary"
          disabled={busy || stale || toStore === 0}
          onClick={() => onImport(choices())}
        >
          {text.importRows({ count: toStore })}
        </button>
      </div>
    </>
  );
}
