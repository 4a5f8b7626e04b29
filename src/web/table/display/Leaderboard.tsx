import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { terms } from "../../../messages/en/captions.ts";
import { leaderboardText as text } from "../../../messages/en/live-display.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { Name } from "./Name.tsx";
import "./Leaderboard.css";

interface Props {
  rows: LeaderboardRow[] | null;
  /** All the rows, where `rows` is one page of them: namesakes keep their tags across pages. */
  among?: LeaderboardRow[] | null;
  youId?: string | null;
  onMore?: () => void;
}

export function Leaderboard({ rows, among = rows, youId, onMore }: Props): JSX.Element {
  const people = peopleIn(rows);
  const everyone = useMemo(() => peopleIn(among), [among]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="leaderboard panel" aria-label={text.heading()} tabIndex={0}>
      <h2>{text.heading()}</h2>
      {rows?.length === 0 && <p>{text.empty()}</p>}
      {people.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{text.player()}</th>
              <th scope="col">{text.wins()}</th>
              <th scope="col">{text.losses()}</th>
              <th scope="col">{text.winRate()}</th>
            </tr>
          </thead>
          <tbody>
            {people.map((person) => (
              <tr key={person.id} aria-current={person.id === youId || undefined}>
                <th scope="row">
                  <Name person={person} among={everyone} />
                </th>
                <td>{person.wins}</td>
                <td>{person.losses}</td>
                <td>{terms.percent({ share: person.wins / (person.wins + person.losses || 1) })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {onMore && (
        <button type="button" class="quiet" onClick={onMore}>
          {text.showMore()}
        </button>
      )}
    </section>
  );
}

function peopleIn(rows: LeaderboardRow[] | null): (LeaderboardRow & { id: string })[] {
  return (rows ?? []).map((row) => ({ ...row, id: row.playerId }));
}
