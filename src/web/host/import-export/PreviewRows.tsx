import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { importMessages } from "../../../messages/en/host-menu.ts";
import { previewMessages as text } from "../../../messages/en/leaderboard-tab.ts";
import type { ImportAnswer, KnownNames, RowChange } from "../../../protocol/schemas/leaderboards.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import { withName } from "./RowChoice.tsx";

const ROWS_AT_A_TIME = 200;
const MOST_WITHOUT_SEARCH = 20;
const TOTAL = /^(grand |sub-? ?)?(totals?|sum):?$/i;

export type PreviewRow = ImportAnswer["rows"][number] & { index: number; change: RowChange | undefined };

interface Props {
  rows: PreviewRow[];
  known: KnownNames;
  unticked: Set<number>;
  onTick(rows: PreviewRow[], ticked: boolean): void;
}

/** A file's rows, each with a tick that says whether to import it. */
export function PreviewRows({ rows, known, unticked, onTick }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The button that had the focus has just gone, unless the owner is choosing a column.
    if (!(document.activeElement instanceof HTMLSelectElement)) list.current?.focus({ preventScroll: true });
  }, []);
  const found = useMemo(() => {
    const named = withName(rows, search);
    return rows.length > ROWS_AT_A_TIME ? named.sort((one, other) => doubtOf(other) - doubtOf(one)) : named;
  }, [rows, search]);

  return (
    <>
      {rows.length > MOST_WITHOUT_SEARCH && (
        <input
          type="search"
          aria-label={text.search()}
          placeholder={text.search()}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={list} class="records-preview" aria-label={importMessages.preview()} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">
                <label class="records-tick">
                  <input
                    type="checkbox"
                    aria-label={text.tickAll()}
                    disabled={search !== ""}
                    checked={unticked.size === 0}
                    indeterminate={unticked.size > 0 && unticked.size < rows.length}
                    onChange={(event) => onTick(rows, event.currentTarget.checked)}
                  />
                  {importMessages.name()}
                </label>
              </th>
              <th scope="col">{importMessages.wins()}</th>
              <th scope="col">{importMessages.losses()}</th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, shown).map((row) => {
              const kept = row.change?.action === "keep";
              const ticked = !unticked.has(row.index);
              const note = noteOn(row, ticked, known);
              return (
                <tr key={row.index} data-action={ticked || kept ? row.change?.action : "leave_out"}>
                  <th scope="row">
                    <label class="records-tick">
                      <input
                        type="checkbox"
                        disabled={kept}
                        checked={ticked && !kept}
                        onChange={(event) => onTick([row], event.currentTarget.checked)}
                      />
                      <span>
                        <bdi>{row.name}</bdi>
                        {note && <small>{note}</small>}
                      </span>
                    </label>
                  </th>
                  <td>{row.wins}</td>
                  <td>{row.losses}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        {found.length === 0 && <p class="host-hint">{text.noneFound()}</p>}
        {found.length > shown && (
          <button type="button" class="quiet" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
            {text.showMore({ count: found.length - shown })}
          </button>
        )}
      </section>
    </>
  );
}

/** In a long file, the rows with something to check come first. */
function doubtOf({ name, bot, change }: PreviewRow): number {
  if (TOTAL.test(name)) return 3;
  return bot ? 2 : Number(change?.action !== "add");
}

function noteOn({ name, bot, change }: PreviewRow, ticked: boolean, known: KnownNames): string {
  if (change?.action === "keep") return importMessages.alreadyCounted();
  if (ticked && change?.action === "replace") {
    const { was, mergedInto } = change;
    if (mergedInto === null) return (known === "add" ? text.addsTo : importMessages.replaces)(was);
    const merged = { ...was, player: isolated(mergedInto) };
    return (known === "add" ? text.addsToMerged : importMessages.replacesMerged)(merged);
  }
  if (bot) return ticked ? importMessages.bot() : importMessages.botLeftOut();
  return TOTAL.test(name) ? text.total() : "";
}
