import type { JSX } from "preact";
import { clubTablesText as text } from "../../messages/en/club-page.ts";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import type { TableGlance } from "../../protocol/schemas/nights.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { Hearts } from "../art/Hearts.tsx";
import { tablePath } from "../routes.ts";
import { Name } from "../table/display/Name.tsx";
import { Pager, usePages } from "./Pager.tsx";
import "./ClubTables.css";

/** A big night has dozens. */
const FIRST_GAMES = 4;

export function GamesUnderWay({ games }: { games: TableGlance[] }): JSX.Element | null {
  const pages = usePages(FIRST_GAMES);
  if (games.length === 0) return null;
  return (
    <section aria-labelledby="club-games">
      <h2 id="club-games" class="club-heading">
        {text.games()}
      </h2>
      <ul class="club-games">
        {[...games]
          .sort(byName)
          .slice(0, pages.most)
          .map((game) => (
            <Game key={game.code} game={game} />
          ))}
      </ul>
      <Pager pages={pages} count={games.length} next={null} />
    </section>
  );
}

function byName(a: TableGlance, b: TableGlance): number {
  return a.name.localeCompare(b.name, undefined, { numeric: true });
}

function Game({ game: { code, name, round, perilId, players } }: { game: TableGlance }): JSX.Element {
  return (
    <li>
      <div class="club-game-top">
        <a href={tablePath(code)}>
          <bdi translate={false}>{tableLabel(name)}</bdi>
        </a>
        <small>{text.round({ round })}</small>
      </div>
      <ul>
        {players.map((player) => (
          <li
            key={player.id}
            data-out={player.lives === 0 || undefined}
            data-peril={player.id === perilId || undefined}
          >
            <Name person={player} among={players} />
            {player.id === perilId && <span class="sr-only">{text.inPeril()}</span>}
            <Hearts lives={player.lives} max={Math.max(1, player.lives)} />
          </li>
        ))}
      </ul>
    </li>
  );
}

/** `onOpen` is given for a host. */
export function ClubTables({ club, onOpen }: { club: ClubView; onOpen: (() => void) | undefined }): JSX.Element {
  function stateText({ code, inWorld, online }: ClubView["tables"][number]): string {
    if (club.games.some((game) => game.code === code)) return text.playing();
    if (inWorld) return online ? text.inWorld() : text.inWorldOffline();
    return text.free();
  }

  return (
    <section aria-labelledby="club-tables">
      <h2 id="club-tables" class="club-heading">
        {text.tables()}
      </h2>
      {club.tables.length === 0 ? (
        <div class="club-empty">
          <p>{onOpen ? text.noneForHost() : text.noneForGuest()}</p>
          {onOpen && (
            <button type="button" aria-haspopup="dialog" onClick={onOpen}>
              {text.open()}
            </button>
          )}
        </div>
      ) : (
        <ul class="club-tables">
          {club.tables.map((table) => (
            <li key={table.code}>
              <a href={tablePath(table.code)}>
                <bdi translate={false}>{tableLabel(table.name)}</bdi> <small>{stateText(table)}</small>
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
