import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nightStandingsText } from "../../../messages/en/night.ts";
import { nightBoardText as text } from "../../../messages/en/night-board.ts";
import { pointsOf, scoreFor } from "../../../nights/points.ts";
import type { NightView, TableGlance } from "../../../protocol/schemas/nights.ts";
import { tableLabel } from "../../../protocol/text/table-name.ts";
import { get } from "../../api.ts";
import { Hearts } from "../../art/Hearts.tsx";
import { PageNumber, usePage } from "../../board/pages.tsx";
import { useSize } from "../../board/use-size.ts";
import { Name } from "../../table/display/Name.tsx";
import { type NightTable, tablesPlaying } from "../progress.ts";
import { peopleOf } from "../Standings.tsx";
import { fitTables } from "./fit-tables.ts";
import "./TableGrid.css";

const GLANCE_MS = 1000;

/** Every table of the deal: its lives and its peril while it plays, and then its places and points. */
export function TableGrid({ view }: { view: NightView }): JSX.Element {
  const { tables } = view;
  const games = useGames(view.code, tablesPlaying(view).length > 0);
  const [box, size] = useSize();
  const seats = Math.max(0, ...tables.map(({ playerIds }) => playerIds.length));
  const { columns, rows, fontSize } = fitTables(tables.length, seats, size);
  const pages = Math.ceil(tables.length / (columns * rows));
  const page = usePage(pages);
  return (
    <div class="night-grid" ref={box} style={{ fontSize: `${fontSize}px`, "--across": columns }}>
      <ul aria-label={text.tables()}>
        {tables.slice(page * columns * rows, (page + 1) * columns * rows).map((table) => (
          <TableCard
            key={table.code}
            view={view}
            table={table}
            glance={games.find(({ code, game }) => code === table.code && game === table.game)}
          />
        ))}
      </ul>
      <PageNumber page={page} pages={pages} />
    </div>
  );
}

/** Asked for again and again while `wanted`. After a failure, the last answer stays on show. */
function useGames(code: string, wanted: boolean): TableGlance[] {
  const [games, setGames] = useState<TableGlance[]>([]);
  useEffect(() => {
    let asking = wanted;
    async function ask(): Promise<void> {
      while (asking) {
        const answer = await get<{ games: TableGlance[] }>(`api/nights/${code}/games`).catch(() => undefined);
        if (answer && asking) setGames(answer.games);
        await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
      }
    }
    void ask();
    return () => {
      asking = false;
    };
  }, [code, wanted]);
  return games;
}

interface CardProps {
  view: NightView;
  table: NightTable;
  glance: TableGlance | undefined;
}

function TableCard({ view, table: { name, playerIds, result }, glance }: CardProps): JSX.Element {
  const people = peopleOf(view);
  const placeOf = (id: string): number => result?.placings.find(({ playerId }) => playerId === id)?.place ?? 0;
  const progress = result ? text[result.placings.length > 0 ? "over" : "reset"]() : glance && text.round(glance);
  return (
    <li class="night-card" data-over={!!result || undefined}>
      <h3>
        <bdi translate={false}>{tableLabel(name)}</bdi> <small>{progress}</small>
      </h3>
      <ul>
        {playerIds
          .toSorted((a, b) => placeOf(a) - placeOf(b))
          .map((id) => {
            // Whoever has left the game is no longer in the glance.
            const lives = glance ? (glance.players.find((player) => player.id === id)?.lives ?? 0) : view.rules.lives;
            const inPlay = lives === 0 ? "out" : id === glance?.perilId ? "peril" : undefined;
            const state = result ? (id === result.winnerId ? "winner" : undefined) : inPlay;
            return (
              <li key={id} data-state={state}>
                <Name person={people.find((person) => person.id === id) ?? { id, name: "" }} among={people} />
                {state && <span class="sr-only">{text[state]()}</span>}
                {!result && <Hearts lives={lives} max={view.rules.lives} />}
                {result && view.phase === "heat" && (
                  <b>{nightStandingsText.gain({ points: pointsOf(scoreFor(id, result)) })}</b>
                )}
              </li>
            );
          })}
      </ul>
    </li>
  );
}
