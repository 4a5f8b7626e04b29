import { useEffect, useState } from "preact/hooks";
import type { LeaderboardPage, LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import { get } from "../api.ts";
import { redraws } from "../live/redraws.ts";

// After a silent drop the browser reuses its dead connections one by one, so the first tries are short.
const FIRST_TRY_MS = 2000;
const LONGEST_TRY_MS = 15_000;

export interface LeaderboardPages {
  /** Null until the first answer. */
  rows: LeaderboardRow[] | null;
  /** Absent once every row is on show. */
  showMore?: () => void;
}

/** Fetched again whenever it changes and after each reconnection. The old rows stay until the new ones arrive. */
export function useLeaderboardPages(code: string, leaderboardSeq: number, live: boolean): LeaderboardPages {
  const drawing = redraws.value;
  const [fetched, setFetched] = useState<LeaderboardPage & { drawing: number }>();
  const [pages, setPages] = useState(1);
  useEffect(() => {
    if (!live) return;
    let wanted = true;
    // Every page is read afresh, as a result can move a row from one to another.
    async function load(): Promise<void> {
      const rows = new Map<string, LeaderboardRow>();
      let next: number | null = 0;
      let patienceMs = FIRST_TRY_MS;
      for (let read = 0; wanted && next !== null && read < pages; ) {
        const tryOver = new Promise((resolve) => setTimeout(resolve, patienceMs));
        try {
          const page: LeaderboardPage = await get(`api/tables/${code}/leaderboard?offset=${next}`, patienceMs);
          for (const row of page.rows) rows.set(row.playerId, row);
          next = page.next;
          read++;
        } catch {
          await tryOver;
          patienceMs = Math.min(Math.round(patienceMs * 1.25), LONGEST_TRY_MS);
        }
      }
      if (wanted) setFetched({ rows: [...rows.values()], next, drawing });
    }
    void load();
    return () => {
      wanted = false;
    };
  }, [code, leaderboardSeq, live, pages, drawing]);
  if (fetched?.drawing !== drawing) return { rows: null };
  return { rows: fetched.rows, showMore: fetched.next === null ? undefined : () => setPages(pages + 1) };
}

/** The first page. Null until the first answer. */
export function useLeaderboard(code: string, leaderboardSeq: number, live: boolean): LeaderboardRow[] | null {
  return useLeaderboardPages(code, leaderboardSeq, live).rows;
}
