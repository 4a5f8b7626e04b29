import { useEffect, useState } from "preact/hooks";
import type { LeaderboardPage, LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { redraws } from "../live/redraws.ts";
import { retryable } from "../live/retryable.ts";

// After a silent drop the browser reuses its dead connections one by one, so the first tries are shorter. Much
// shorter, and a crowd that comes back after a restart would time out and ask again.
const FIRST_TRY_MS = 5000;
const LONGEST_TRY_MS = 15_000;

export interface LeaderboardPages {
  /** Null until the first answer. */
  rows: LeaderboardRow[] | null;
  /** Absent once every row is on show. */
  showMore?: () => void;
}

/** Fetched again whenever it changes, but not for a reconnection alone. The old rows stay until the new ones arrive. */
export function useLeaderboard(code: string, leaderboardSeq: number, live: boolean): LeaderboardPages {
  const redraw = redraws.value;
  const [pages, setPages] = useState(1);
  const [spreadSeq, setSpreadSeq] = useState(leaderboardSeq);
  const wanted = [code, spreadSeq, pages, redraw].join();
  const [fetched, setFetched] = useState("");

  // Every page is read again, as a result can move a row from one to another.
  async function load(failures: number): Promise<LeaderboardPage & { redraw: number; wanted: string }> {
    const timeoutMs = Math.min(Math.round(FIRST_TRY_MS * 1.25 ** failures), LONGEST_TRY_MS);
    const rows = new Map<string, LeaderboardRow>();
    let next: number | null = 0;
    let spreadMs: number | undefined;
    for (let read = 0; next !== null && read < pages; read++) {
      const path: string = `api/tables/${code}/leaderboard?offset=${next}`;
      const page = await get<LeaderboardPage>(path, timeoutMs).catch(retryable);
      for (const row of page.rows) rows.set(row.playerId, row);
      next = page.next;
      spreadMs ??= page.spreadMs;
    }
    return { rows: [...rows.values()], next, spreadMs, redraw, wanted };
  }

  const { data } = useFetch(live && fetched !== wanted ? load : null, [wanted]);
  useEffect(() => setFetched(data?.wanted ?? ""), [data]);

  // In a crowd each page waits a time of its own, or all would ask in the moment that a game ends.
  useEffect(() => {
    if (!data?.spreadMs) return setSpreadSeq(leaderboardSeq);
    const timer = setTimeout(() => setSpreadSeq(leaderboardSeq), Math.random() * data.spreadMs);
    return () => clearTimeout(timer);
  }, [leaderboardSeq]);

  if (data?.redraw !== redraw) return { rows: null };
  return { rows: data.rows, showMore: data.next === null ? undefined : () => setPages(pages + 1) };
}
