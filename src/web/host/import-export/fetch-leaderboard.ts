import type { Person } from "../../../game/table.ts";
import type { LeaderboardPage, LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { get } from "../../api.ts";

interface WholeLeaderboard {
  rows: LeaderboardRow[];
  players: Person[];
  /** The imported rows that are not yet merged into a player's. */
  imported: LeaderboardRow[];
}

/** Every page of a table's leaderboard. */
export async function fetchLeaderboard(code: string): Promise<WholeLeaderboard> {
  const rows: LeaderboardRow[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: LeaderboardPage = await get(`api/tables/${code}/leaderboard?limit=1000&offset=${offset}`);
    rows.push(...page.rows);
    offset = page.next;
  }
  return {
    rows,
    players: rows.filter((row) => !row.imported).map(({ playerId, name }) => ({ id: playerId, name })),
    imported: rows.filter((row) => row.imported),
  };
}
