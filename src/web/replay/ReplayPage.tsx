import type { JSX } from "preact";
import { replayText } from "../../messages/en/replay.ts";
import { displayText } from "../../messages/en/table-display.ts";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import type { GameRecord } from "../../records/game-record.ts";
import { ApiError, get } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useFetch } from "../hooks/use-fetch.ts";
import { tablePath } from "../routes.ts";
import { type Game, Replay } from "./Replay.tsx";
import "../table/TablePage.css";

export function ReplayPage({ code, number }: { code: string; number: string }): JSX.Element {
  const { data, error } = useFetch(() => fetchGame(code, number), [code, number]);
  if (typeof data === "object") return <Replay code={code} game={data} />;
  const [heading, text] = error
    ? [replayText.failedHeading(), error.message]
    : {
        loading: [displayText.brand(), replayText.loading()],
        unknown: [replayText.unknownHeading(), replayText.unknown()],
        unfinished: [replayText.unfinishedHeading(), replayText.unfinished({ game: Number(number) })],
      }[data ?? "loading"];
  return (
    <main class="table-notice">
      <StatusArt kind={data === "unknown" ? "no_shield" : "title"} />
      <h1>{heading}</h1>
      <p role="status">{text}</p>
      {error && (
        <button type="button" onClick={() => location.reload()}>
          {replayText.retry()}
        </button>
      )}
      {(data || error) && (
        <a class="button primary" href={tablePath(code)}>
          {replayText.back()}
        </a>
      )}
    </main>
  );
}

async function fetchGame(code: string, number: string): Promise<Game | "unknown" | "unfinished"> {
  if (!/^\d{1,9}$/.test(number)) return "unknown";
  const path = `api/tables/${code}/games/${number}`;
  try {
    const record = await get<GameRecord>(path);
    return record.seed === null ? "unfinished" : { path, record, odds: await get<OddsHistory>(`${path}/odds`) };
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") return "unknown";
    throw error;
  }
}
