import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import type { GameRecord } from "../../records/game-record.ts";
import { ApiError, get } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { tablePath } from "../routes.ts";
import { type Game, Replay } from "./Replay.tsx";
import "../table/TablePage.css";

interface Notice {
  title: string;
  text: string;
  retry?: true;
}

const UNKNOWN: Notice = { title: "No such game", text: "No game was played at this address. Check the link." };

export function ReplayPage({ code, number }: { code: string; number: string }): JSX.Element {
  const [found, setFound] = useState<Game | Notice | null>(null);
  useEffect(() => {
    find(code, number).then(setFound);
  }, [code, number]);

  if (found && "record" in found) return <Replay code={code} game={found} />;
  return (
    <main class="table-notice">
      <StatusArt kind={found === UNKNOWN ? "no_shield" : "title"} />
      <h1>{found?.title ?? "Peril Dice"}</h1>
      <p role="status">{found?.text ?? "Fetching the game…"}</p>
      {found?.retry && (
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      {found && (
        <a class="button primary" href={tablePath(code)}>
          Back to the table
        </a>
      )}
    </main>
  );
}

async function find(code: string, number: string): Promise<Game | Notice> {
  if (!/^\d{1,9}$/.test(number)) return UNKNOWN;
  const path = `api/tables/${code}/games/${number}`;
  try {
    const record = await get<GameRecord>(path);
    if (record.seed !== null) return { path, record, odds: await get<OddsHistory>(`${path}/odds`) };
    return { title: "Still being played", text: `Game ${record.number} can be replayed once it ends. Watch it live!` };
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") return UNKNOWN;
    return { title: "The replay did not load", text: (error as Error).message, retry: true };
  }
}
