import type { Person } from "../../../game/table.ts";
import type { LeaderboardPage, LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { get } from "../../api.ts";

/** Every page of a table's leaderboard: its players, and the imported rows that are not yet merged into one. */
export async function fetchLeaderboard(code: string): Promise<{ players: Person[]; imported: LeaderboardRow[] }> {
  const rows: LeaderboardRow[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: LeaderboardPage = await get(`api/tables/${code}/leaderboard?limit=1000&offset=${offset}`);
    rows.push(...page.rows);
    offset = page.next;
  }
  return {
    players: rows.filter((row) => !row.imported).map(({ playerId, name }) => ({ id: playerId, name })),
    imported: rows.filter((row) => row.imported),
  };
}
