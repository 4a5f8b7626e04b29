import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { importMessages as text } from "../../../messages/en/host-menu.ts";
import type { ImportAnswer, RowChange } from "../../../protocol/schemas/leaderboards.ts";
import { tags } from "../../tags.tsx";

const MAX_SHOWN = 200;
const ACTIONS: RowChange["action"][] = ["add", "replace", "keep", "leave_out"];

interface Props {
  title: string;
  answer: ImportAnswer;
  withBots: boolean;
  onBots(withBots: boolean): void;
}

export function countOf({ changes }: ImportAnswer, action: RowChange["action"]): number {
  return changes.filter((change) => change.action === action).length;
}

export function Preview({ title, answer, withBots, onBots }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  // The button that had the focus has just gone.
  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  const rows = answer.rows.map((row, index) => ({ ...row, index, note: noteOn(answer.changes[index], row.bot) }));
  // In a long file, the rows with something to check come first.
  if (rows.length > MAX_SHOWN) rows.sort((one, other) => Number(!one.note) - Number(!other.note));
  const bots = rows.filter((row) => row.bot).length;
  const counts = ACTIONS.flatMap((action) => {
    const count = countOf(answer, action);
    return count > 0 ? text.count({ action, count }) : [];
  });
  return (
    <>
      <p>{text.summary({ ...tags, source: title, counts: counts.join(", ") })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={list} class="records-preview" aria-label={text.preview()} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.name()}</th>
              <th scope="col">{text.wins()}</th>
              <th scope="col">{text.losses()}</th>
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
        {rows.length > MAX_SHOWN && <p class="host-hint">{text.moreRows({ count: rows.length - MAX_SHOWN })}</p>}
      </section>
      {bots > 0 && (
        <label class="records-tick">
          <input type="checkbox" checked={withBots} onChange={(event) => onBots(event.currentTarget.checked)} />
          {text.includeBots({ count: bots })}
        </label>
      )}
    </>
  );
}

function noteOn(change: RowChange | undefined, bot: boolean): string {
  if (change?.action === "keep") return text.alreadyCounted();
  if (change?.action === "leave_out") return text.botLeftOut();
  if (change?.action !== "replace") return bot ? text.bot() : "";
  const { was, mergedInto } = change;
  return mergedInto === null ? text.replaces(was) : text.replacesMerged({ ...was, player: mergedInto });
}
