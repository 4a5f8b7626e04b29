import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listText } from "../../messages/messages.ts";
import type { PastGame, PastGamesPage } from "../../protocol/schemas/past-games.ts";
import { get } from "../api.ts";
import { tablePath } from "../routes.ts";
import { shortLabels } from "../table/display/Name.tsx";
import "./GameList.css";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function GameList({ code }: { code: string }): JSX.Element {
  const [list, setList] = useState<PastGamesPage | null>(null);
  const [problem, setProblem] = useState("");

  function load(before?: number | null): void {
    setProblem("");
    get<PastGamesPage>(`api/tables/${code}/games${before ? `?before=${before}` : ""}`).then(
      ({ games, next }) =>
        setList((shown) => {
          const newer = shown?.games.filter(({ number }) => before && number >= before) ?? [];
          return { games: [...newer, ...games], next };
        }),
      (error: Error) => setProblem(error.message),
    );
  }
  useEffect(() => load(), [code]);

  return (
    <div class="game-list">
      {!list && !problem && <p>Fetching the games…</p>}
      {list?.games.length === 0 && <p>No game has ended here yet.</p>}
      <ol>
        {list?.games.map((game) => (
          <Entry key={game.number} code={code} game={game} />
        ))}
      </ol>
      {problem && <p role="alert">{problem}</p>}
      {(problem || list?.next) && (
        <button type="button" class="quiet" onClick={() => load(list?.next)}>
          {problem ? "Try again" : "Older games"}
        </button>
      )}
    </div>
  );
}

function Entry({ code, game }: { code: string; game: PastGame }): JSX.Element {
  const labels = shortLabels(game.players);
  const winner = labels.get(game.winnerId ?? "");
  const result = winner ? `${winner} won` : "nobody won";
  return (
    <li>
      <a href={`${tablePath(code)}/games/${game.number}`}>
        <b>
          <span class="sr-only">Replay </span>Game {game.number}: {game.reset ? "reset" : result}
        </b>{" "}
        <span>{listText([...labels.values()])}</span>{" "}
        <time dateTime={new Date(game.endedAt).toISOString()}>{WHEN.format(game.endedAt)}</time>
      </a>
    </li>
  );
}
