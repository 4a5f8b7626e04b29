import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { standingsText as text } from "../../messages/en/club-page.ts";
import type { ClubStanding } from "../../protocol/schemas/clubs.ts";
import { Portrait } from "../art/Portrait.tsx";
import { Name } from "../table/display/Name.tsx";
import "./StandingsTable.css";

interface Props {
  rows: ClubStanding[];
  /** How many rows come before these. */
  offset?: number;
  /** Only this many are drawn, and the reader's own. */
  most?: number;
  youId?: string | undefined;
}

export function StandingsTable({ rows, offset = 0, most = rows.length, youId }: Props): JSX.Element {
  const people = useMemo(
    () => rows.map((row, index) => ({ ...row, id: row.playerId, place: offset + index + 1 })),
    [rows, offset],
  );
  return (
    <table class="club-standings">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{text.place()}</span>
          </th>
          <th scope="col">{text.player()}</th>
          <th scope="col">{text.wins()}</th>
          <th scope="col">{text.games()}</th>
          <th scope="col">{text.nightsWon()}</th>
        </tr>
      </thead>
      <tbody>
        {people
          .filter(({ id }, index) => index < most || id === youId)
          .map((person) => (
            <tr
              key={person.id}
              data-medal={person.wins + person.nightsWon > 0 ? person.place : undefined}
              aria-current={person.id === youId || undefined}
            >
              <td>
                <span>{text.number({ value: person.place })}</span>
              </td>
              <th scope="row">
                <div>
                  <Portrait id={person.id} bot={false} />
                  <Name person={person} among={people} />
                </div>
              </th>
              {[person.wins, person.games, person.nightsWon].map((value, column) => (
                <td key={column} data-none={value === 0 || undefined}>
                  {text.number({ value })}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function seasonName(season: number | "all"): string {
  return season === "all" ? text.allTime() : text.season({ number: season });
}
