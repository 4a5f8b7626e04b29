import type { ComponentChildren, JSX } from "preact";
import type { Person } from "../../game/table.ts";
import { nightStandingsText as text } from "../../messages/en/night.ts";
import type { NightStanding, NightView } from "../../protocol/schemas/nights.ts";
import { Name } from "../table/display/Name.tsx";
import { hasPoints } from "./entrant.ts";
import "./Standings.css";

interface Props {
  view: NightView;
  /** Some of the view's standings, in place of them all. */
  rows?: NightStanding[];
  youId?: string | null;
  /** Anything more to put beside a name. */
  extra?: ((row: NightStanding) => ComponentChildren) | undefined;
}

const peopleIn = new WeakMap<NightStanding[], Person[]>();

/** The same list each time, since names are told apart once for each list. */
export function peopleOf({ standings }: NightView): Person[] {
  const people = peopleIn.get(standings) ?? standings.map(({ playerId, name }) => ({ id: playerId, name }));
  peopleIn.set(standings, people);
  return people;
}

/** Until a game has ended, it is only a list of who is in. */
export function Standings({ view, rows = view.standings, youId, extra }: Props): JSX.Element {
  const scored = hasPoints(view);
  const lastFinalist = lastFinalistOf(view);
  return (
    <table class="night-standings">
      <thead class="sr-only">
        <tr>
          {scored && <th>{text.place()}</th>}
          <th>{text.player()}</th>
          {scored && <th>{text.points()}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const note = noteOf(view, row);
          return (
            <tr
              key={row.playerId}
              data-you={row.playerId === youId || undefined}
              data-note={note}
              data-cut={row === lastFinalist || undefined}
            >
              {scored && <td class="night-place">{row.place}</td>}
              <th scope="row">
                <div>
                  <Name person={{ id: row.playerId, name: row.name }} among={peopleOf(view)} />
                  {row.playerId === youId && <small class="night-you">{text.you()}</small>}
                  {note && <small>{text[note]()}</small>}
                  {extra?.(row)}
                </div>
              </th>
              {scored && <td class="night-points">{text.pointsValue(row)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Who would have the last seat in the final, unless a tie leaves that open. */
function lastFinalistOf({ phase, standings, tableSize }: NightView): NightStanding | undefined {
  const [last, next] = standings.filter(({ status }) => status === "in").slice(tableSize - 1);
  return phase === "heat" && last && next && last.place < next.place ? last : undefined;
}

type Note = Exclude<NightStanding["status"], "in"> | "champion" | "finalist";

function noteOf({ championId, phase, tables }: NightView, { playerId, status }: NightStanding): Note | undefined {
  if (playerId === championId) return "champion";
  if (status !== "in") return status;
  if (phase === "final" && tables[0]?.playerIds.includes(playerId)) return "finalist";
}
