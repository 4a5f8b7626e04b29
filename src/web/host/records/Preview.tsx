import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ImportAnswer, RowChange } from "../../../protocol/schemas/leaderboards.ts";

const MAX_SHOWN = 200;
const SUMMARY: [RowChange["action"], string][] = [
  ["add", "new"],
  ["replace", "to replace"],
  ["keep", "already counted"],
  ["leave_out", "left out"],
];

interface Props {
  title: string;
  answer: ImportAnswer;
  withBots: boolean;
  onBots(withBots: boolean): void;
}

export function countOf({ changes }: ImportAnswer, action: RowChange["action"]): number {
  return changes.filter((change) => change.action === action).length;
}

export function rowCount(count: number): string {
  return count === 1 ? "1 row" : `${count.toLocaleString("en")} rows`;
}

export function Preview({ title, answer, withBots, onBots }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  // The button that had the focus has just gone.
  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  const rows = answer.rows.map((row, index) => ({ ...row, index, note: noteOn(answer.changes[index], row.bot) }));
  // In a long file, the rows with something to check come first.
  if (rows.length > MAX_SHOWN) rows.sort((one, other) => Number(!one.note) - Number(!other.note));
  const bots = rows.filter((row) => row.bot).length;
  const summary = SUMMARY.flatMap(([action, words]) => {
    const count = countOf(answer, action);
    return count > 0 ? `${count.toLocaleString("en")} ${words}` : [];
  });
  return (
    <>
      <p>
        <b>{title}</b>: {summary.join(", ")}.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={list} class="records-preview" aria-label="Preview" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Wins</th>
              <th scope="col">Losses</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MAX_SHOWN).map(({ index, name, wins, losses, note }) => (
              <tr key={index} data-action={answer.changes[index]?.action}>
                <th scope="row">
                  <bdi>{name}</bdi>
                  {note && <small>{note}</small>}
                </th>
                <td>{wins}</td>
                <td>{losses}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length > MAX_SHOWN && <p class="host-hint">And {rowCount(rows.length - MAX_SHOWN)} more.</p>}
      </section>
      {bots > 0 && (
        <label class="records-tick">
          <input type="checkbox" checked={withBots} onChange={(event) => onBots(event.currentTarget.checked)} />
          Include {rowCount(bots)} named like a bot
        </label>
      )}
    </>
  );
}

function noteOn(change: RowChange | undefined, bot: boolean): string {
  if (change?.action === "keep") return "Already counted here";
  if (change?.action === "leave_out") return "Looks like a bot: left out";
  if (change?.action !== "replace") return bot ? "Looks like a bot" : "";
  const { was, mergedInto } = change;
  return `Replaces ${was.wins} won, ${was.losses} lost${mergedInto === null ? "" : `, merged into ${mergedInto}`}`;
}
