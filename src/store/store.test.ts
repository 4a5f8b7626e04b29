import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch.ts";
import { Conflict } from "./database.ts";
import { openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

const tick = { type: "status_ended" };

function append(store, code, after, entries = [], facts = [tick]) {
  return store.logs.append({ code, after, at: 1_800_000_000_000, facts, commandKey: null, entries });
}

function games(playerId, wins, losses) {
  return Array.from({ length: wins + losses }, (_, game) => ({ playerId, won: game < wins }));
}

describe.each([["SQLite", () => openSqlite(scratchFolder())]])("%s", (_name, openDatabase) => {
  async function openStore() {
    const database = await openDatabase();
    const store = new Store(database);
    onTestFinished(() => store.close());
    return Object.assign(store, { query: database.query });
  }

  test("events come back as they went in", async () => {
    const store = await openStore();
    const joined = { type: "joined", playerId: "a", name: "'); -- 🎲", bot: false };
    await append(store, "T", 0, [], [tick, joined]);
    expect(await store.logs.events("T", 1)).toEqual([{ seq: 2, at: 1_800_000_000_000, ...joined }]);
  });

  test("an append that lost a race stores nothing, and its neighbours in the commit are kept", async () => {
    const store = await openStore();
    const ann = await store.players.create("Ann");
    await append(store, "T", 0);
    const late = append(store, "T", 0, [{ kind: "results", results: games(ann.id, 1, 0) }]);
    const neighbour = append(store, "U", 0);
    await expect(late).rejects.toBeInstanceOf(Conflict);
    await neighbour;
    expect((await store.leaderboards.page("T", 0, 10)).rows).toEqual([]);
    expect(await store.logs.events("U", 0)).toHaveLength(1);
  });

  test("12 wins rank above 7, then fewer losses, and namesakes stay apart", async () => {
    const store = await openStore();
    const [seven, twelve, careful] = await Promise.all(["Ann", "Ann", "Cy"].map((name) => store.players.create(name)));
    const results = [...games(seven.id, 7, 10), ...games(twelve.id, 12, 0), ...games(careful.id, 7, 9)];
    await append(store, "T", 0, [{ kind: "results", results }]);
    expect(await store.leaderboards.page("T", 0, 2)).toEqual({
      rows: [
        { playerId: twelve.id, name: "Ann", wins: 12, losses: 0 },
        { playerId: careful.id, name: "Cy", wins: 7, losses: 9 },
      ],
      next: 2,
    });
    expect(await store.leaderboards.page("T", 2, 2)).toMatchObject({ rows: [{ playerId: seven.id }], next: null });
  });

  test("a token finds its player, and is not itself stored", async () => {
    const store = await openStore();
    const { token, id } = await store.players.create("Ann");
    expect(await store.players.withToken(token)).toMatchObject({ id, name: "Ann" });
    expect(await store.players.withToken("other")).toBeUndefined();
    expect(JSON.stringify(await store.query.selectFrom("tokens").selectAll().execute())).not.toContain(token);
  });

  test("overdue tables are found, longest overdue first", async () => {
    const store = await openStore();
    for (const [code, at] of Object.entries({ A: 20, B: 10, C: 31, D: null })) {
      const table = { kind: "table", name: code, ownerId: "o", practice: false, at: 0 };
      await append(store, code, 0, [table, { kind: "due", at, seq: 1 }]);
    }
    expect(await store.logs.dueBy(30, 10)).toEqual(["B", "A"]);
  });
});
