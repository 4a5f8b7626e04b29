import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameListText } from "../../messages/en/game-list.ts";
import { currentLocale, listText } from "../../messages/messages.ts";
import type { PastGame, PastGamesPage } from "../../protocol/schemas/past-games.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { withStandIns } from "../live/removals.ts";
import { tablePath } from "../routes.ts";
import { shortLabels } from "../table/display/Name.tsx";
import "./GameList.css";

const DATE_AND_TIME = new Intl.DateTimeFormat(currentLocale(), { dateStyle: "medium", timeStyle: "short" });

export function GameList({ code }: { code: string }): JSX.Element {
  const [{ before, newer }, setOlder] = useState<{ before?: number | null; newer: PastGame[] }>({ newer: [] });
  const path = `api/tables/${code}/games${before ? `?before=${before}` : ""}`;
  const { data, stale, error, reload } = useFetch(() => get<PastGamesPage>(path), [path]);
  const games = stale ? newer : [...newer, ...(data?.games ?? [])];
  const showOlder = (): void => setOlder({ before: data?.next, newer: games });

  return (
    <div class="game-list">
      {!data && !error && <p>{gameListText.loading()}</p>}
      {data && games.length === 0 && <p>{gameListText.empty()}</p>}
      <ol>
        {games.map((game) => (
          <Entry key={game.number} code={code} game={withStandIns(game)} />
        ))}
      </ol>
      {error && <p role="alert">{error.message}</p>}
      {(error || data?.next) && (
        <button type="button" class="quiet" onClick={error ? reload : showOlder}>
          {error ? gameListText.retry() : gameListText.older()}
        </button>
      )}
    </div>
  );
}

function Entry({ code, game }: { code: string; game: PastGame }): JSX.Element {
  const labels = shortLabels(game.players);
  const name = labels.get(game.winnerId ?? "") ?? "";
  const title = gameListText[game.reset ? "reset" : name ? "won" : "noWinner"];
  return (
    <li>
      <a href={`${tablePath(code)}/games/${game.number}`}>
        <b>{title({ game: game.number, name, hidden: (text) => <span class="sr-only">{text}</span> })}</b>{" "}
        <span>{listText([...labels.values()])}</span>{" "}
        <time dateTime={new Date(game.endedAt).toISOString()}>{DATE_AND_TIME.format(game.endedAt)}</time>
      </a>
    </li>
  );
}
