import { afterEach, expect, test, vi } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";
import { projectionsFor } from "../../tables/live/projections.ts";
import { talliesFromLogs } from "../database/rows-from-logs.ts";

afterEach(() => vi.useRealTimers());

/** Stores one game between Ann and Bob, as a table would. With no winner, it is still under way. */
async function play(store, code, game, at, winnerId?) {
  vi.setSystemTime(at);
  const players = ["ann", "bob"].map((id) => ({ id, bot: false }));
  const results = players.map(({ id }) => ({ playerId: id, won: id === winnerId }));
  const facts = [
    { type: "lobby_opened", game, commitment: "c" },
    { type: "game_started", game, players },
    ...(winnerId ? [{ type: "game_ended", game, winnerId, results }] : []),
  ];
  const after = (game - 1) * 3;
  const projections = [
    ...(game === 1 ? [{ kind: "table", name: `${code} table`, ownerId: "owner", practice: false, at }] : []),
    ...projectionsFor({ seq: after + facts.length }, facts, "seed"),
    { kind: "seats", playerIds: ["ann"] },
  ];
  await store.logs.append({ code, after, at, facts, commandKey: null, projections });
}

onEveryDatabase((openStore) => {
  test("games are counted over all tables, newest first, and an upgrade finds the same in the logs", async () => {
    const store = await openStore();
    await play(store, "A", 1, 1000, "ann");
    await play(store, "B", 1, 2000, "ann");
    await play(store, "A", 2, 3000, "bob");
    const expected = {
      games: 3,
      wins: 2,
      recentTables: [
        { code: "A", name: "A table", games: 2, wins: 1, playedAt: 3000 },
        { code: "B", name: "B table", games: 1, wins: 1, playedAt: 2000 },
      ],
      playingAt: null,
    };
    expect(await store.tallies.of("ann")).toEqual(expected);

    await store.query.updateTable("ties").set({ games: 0, wins: 0, played_at: null }).execute();
    await store.query.executeQuery(talliesFromLogs(store.database).compile());
    expect(await store.tallies.of("ann")).toEqual(expected);
  });

  test("a game under way is not counted, and the last to start is the one being played", async () => {
    const store = await openStore();
    await play(store, "A", 1, 1000, "bob");
    await play(store, "B", 1, 2000);
    await play(store, "A", 2, 3000);
    expect(await store.tallies.of("ann")).toMatchObject({ games: 1, recentTables: [{ code: "A" }], playingAt: "A" });
    expect(await store.tallies.of("owner")).toEqual({ games: 0, wins: 0, recentTables: [], playingAt: "A" });
    expect((await store.tallies.of("bob")).playingAt).toBeNull();
  });
});
