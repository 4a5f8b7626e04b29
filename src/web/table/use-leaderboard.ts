import { useEffect, useState } from "preact/hooks";
import type { LeaderboardPage, LeaderboardRow } from "../../protocol/answers.ts";
import { get } from "../api.ts";

/** Fetched again after each game and each reconnection. Null until the first answer. */
export function useLeaderboard(code: string, lastGame: number | undefined, live: boolean): LeaderboardRow[] | null {
  const [rows, setRows] = useState<LeaderboardRow[] | null>(null);
  useEffect(() => {
    if (!live) return;
    let wanted = true;
    get<LeaderboardPage>(`api/tables/${code}/leaderboard`).then(
      (page) => wanted && setRows(page.rows),
      // The rows on show stay until the next reconnection asks again.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [code, lastGame, live]);
  return rows;
}
