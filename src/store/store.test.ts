import { expect, test } from "vitest";
import { onEveryDatabase } from "../../test/support/stores.ts";
import { Conflict } from "./database/database.ts";

const tick = { type: "status_ended" };

function append(store, code, after, projections = [], facts = [tick]) {
  return store.logs.append({ code, after, at: 1_800_000_000_000, facts, commandKey: null, projections });
}

function games(playerId, wins, losses) {
  return Array.from({ length: wins + losses }, (_, game) => ({ playerId, won: game < wins }));
}

onEveryDatabase((openStore) => {
  test("events come back as they went in", async () => {
    const store = await openStore();
    const joined = { type: "joined", playerId: "a", name: "'); -- 🎲", bot: false };
    await append(store, "T", 0, [], [tick, joined]);
    expect(await store.logs.events("T", 1)).toEqual([{ seq: 2, at: 1_800_000_000_000, ...joined }]);
  });

  test("an append that lost a race stores nothing, and the other writes in its commit are kept", async () => {
    const store = await openStore();
    const ann = await store.players.create("Ann");
    await append(store, "T", 0);
    const late = append(store, "T", 0, [{ kind: "results", results: games(ann.id, 1, 0) }]);
    const other = append(store, "U", 0);
    await expect(late).rejects.toBeInstanceOf(Conflict);
    await other;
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

  test("a due time is never replaced by one worked out from an earlier event", async () => {
    const store = await openStore();
    await append(store, "T", 0, [{ kind: "table", name: "T", ownerId: "o", practice: false, at: 0 }]);
    await append(store, "T", 1, [{ kind: "due", at: 10, seq: 2 }]);
    await append(store, "T", 1, [{ kind: "due", at: null, seq: 1 }], []);
    expect(await store.logs.dueBy(10, 10)).toEqual(["T"]);
  });

  test("a next due time replaces only one that has passed", async () => {
    const store = await openStore();
    const table = { kind: "table", name: "T", ownerId: "o", practice: false, at: 0 };
    await append(store, "T", 0, [table, { kind: "due", at: 10, seq: 1 }]);
    const wake = (at, after) => store.logs.append({ code: "T", after, at, facts: [], projections: [], nextDue: 50 });
    await wake(9, 1);
    await wake(10, 0);
    expect(await store.logs.dueBy(10, 10)).toEqual(["T"]);
    await wake(10, 1);
    expect([await store.logs.dueBy(49, 10), await store.logs.dueBy(50, 10)]).toEqual([[], ["T"]]);
  });

  test("downtime ends at the first beat after a silence", async () => {
    const { heartbeat } = await openStore();
    const start = 1_800_000_000_000;
    const beat = async (after) => (await heartbeat.beat(start + after, 3000)) - start;
    expect([await beat(0), await beat(3000), await beat(6001), await beat(7000)]).toEqual([0, 0, 6001, 6001]);
    expect(await beat(-60_000), "after a clock is set back").toBe(-60_000);
  });

  test("an avatar is one player at a table however often it is asked for, and another elsewhere", async () => {
    const { avatars } = await openStore();
    const [one, again, elsewhere] = await Promise.all(
      ["T", "T", "U"].map((code) => avatars.playerFor(code, "key", "Ann")),
    );
    expect(again).toEqual(one);
    expect(await avatars.detailsOf({ code: "T", clubCode: null }, [one.id, elsewhere.id])).toEqual(
      new Map([[one.id, { key: "key", userName: null, wantsDialogs: false, language: null }]]),
    );
  });

  test("of two objects that claim one table, one gets it", async () => {
    const { terminals } = await openStore();
    const token = await terminals.create("T", "old", "owner");
    expect([await terminals.takeOver(token, "first", 5), await terminals.takeOver(token, "second", 6)]).toEqual([
      true,
      false,
    ]);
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
