import type { Store } from "../store/store.ts";
import type { LiveTable } from "./live/live-table.ts";

/**
 * Tells the displays of leaderboards that list a renamed player to read them again. Each costs an event, so it leaves
 * out the tables that show the player's profile anyway, and those not in memory, which nobody is looking at.
 */
export async function showRenamedRows(store: Store, loaded: Map<string, LiveTable>, playerId: string): Promise<void> {
  const codes = (await store.leaderboards.tablesListing(playerId)).filter((code) => loaded.has(code));
  if (codes.length === 0) return;
  const told = await store.players.tablesShowing(playerId);
  const tables = codes.flatMap((code) => (told.includes(code) ? [] : (loaded.get(code) ?? [])));
  await Promise.all(tables.map((table) => announceRename(table, playerId)));
}

async function announceRename(table: LiveTable, playerId: string): Promise<void> {
  const { usedAt } = table;
  await table.changeProjections(
    async () => ({
      fact: { type: "leaderboard_edited", how: "renamed" },
      projections: [],
    }),
    playerId,
  );
  // Or renaming again and again would keep an unwatched table in memory, and so keep writing to it.
  table.usedAt = usedAt;
}
