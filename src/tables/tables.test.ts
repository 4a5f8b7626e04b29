import { sql } from "kysely";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ann, botsGame, fakeClock, openTables, pass } from "../../test/support/live-tables.ts";
import { onEveryDatabase } from "../../test/support/stores.ts";
import { replay } from "../game/evolve.ts";
import { randomSeed } from "./live/seeded-dice.ts";
import { Tables, UNLOAD_AFTER } from "./tables.ts";

beforeEach(fakeClock);

test("when a write fails nobody hears of it and nothing changes, and play resumes afterwards", async () => {
  const { tables, database, errors } = await openTables();
  const table = await botsGame(tables, { pace: "brisk" });
  const { seq } = table.state;
  const frames = [];
  table.subscribers.subscribe((frame) => frames.push(frame));

  await sql`pragma query_only = on`.execute(database.query);
  await expect(table.submit(ann, { type: "reset", what: "game", id: "r" })).rejects.toThrow(/readonly/);
  await pass(2000);
  expect(errors.length).toBeGreaterThan(0);
  expect([table.state.seq, frames]).toEqual([seq, []]);

  await sql`pragma query_only = off`.execute(database.query);
  await pass(2000);
  expect(table.state.seq).toBeGreaterThan(seq);
  await table.submit(ann, { type: "reset", what: "game", id: "r" });
  expect(table.state.seats).toEqual([]);
});

test("an idle table leaves memory and comes back the same, from its snapshot or from its whole log", async () => {
  const { tables, store } = await openTables();
  const table = await botsGame(tables, { pace: "brisk", lives: 1 });
  await pass(60_000 + UNLOAD_AFTER);
  expect([table.state.game, tables.loadedCount]).toEqual([2, 0]);

  const { code } = table.state;
  const [one, other] = await Promise.all([tables.open(code), tables.open(code)]);
  expect(one).toBe(other);
  expect(one.state).toEqual(table.state);
  expect(replay(await store.logs.events(code, 0))).toEqual(table.state);
});

test("a watched table stays loaded", async () => {
  const { tables } = await openTables();
  (await tables.create({ name: "Test", ownerId: ann.id })).subscribers.subscribe(() => {});
  await pass(2 * UNLOAD_AFTER, 5000);
  expect(tables.loadedCount).toBe(1);
});

test("a command's id holds through the next game and a restart", async () => {
  const first = await openTables();
  const table = await first.tables.create({ name: "Test", ownerId: ann.id, rules: { pace: "brisk", lives: 1 } });
  for (const id of ["one", "two"]) await table.submit(ann, { type: "add_bot", id });
  for (const game of [1, 2]) {
    await table.submit(ann, { type: "start" });
    while (table.state.game === game) await pass(1000);
  }
  await table.submit(ann, { type: "add_bot", id: "one" });
  await first.close();

  const reopened = await (await openTables(first.folder)).tables.open(table.state.code);
  expect(await reopened.submit(ann, { type: "add_bot", id: "two" })).toBeUndefined();
  expect(reopened.state.seats).toHaveLength(2);
});

test("a table does not unload while a write is in flight", async () => {
  const { tables, store } = await openTables();
  const table = await tables.create({ name: "Test", ownerId: ann.id });
  // Only this table's write is held up, as if it were slow: the sweep's own go through.
  const { append } = store.logs;
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  vi.spyOn(store.logs, "append").mockImplementationOnce(async function (write) {
    await released;
    return append.call(this, write);
  });
  const writing = table.submit(ann, { type: "add_bot" });
  await pass(2 * UNLOAD_AFTER, 5000);
  const reopened = await tables.open(table.state.code);
  release();
  await writing;
  expect(reopened.state.seats).toHaveLength(1);
});

onEveryDatabase((openStore) => {
  test("a copy of a table that has fallen behind catches up, and its command succeeds", async () => {
    vi.useRealTimers();
    const store = await openStore();
    const tables = await Tables.start({ store, newSeed: randomSeed, limitCommand() {}, onError: expect.unreachable });
    onTestFinished(() => tables.close());
    const table = await tables.create({ name: "Test", ownerId: ann.id });
    const facts = [{ type: "lock_set", locked: true, byId: ann.id }];
    await store.logs.append({
      code: table.state.code,
      after: 1,
      at: Date.now(),
      facts,
      commandKey: null,
      projections: [],
    });
    expect(await table.submit(ann, { type: "add_bot" })).toBeUndefined();
    expect(table.state).toMatchObject({ seq: 3, locked: true, seats: [{ bot: true }] });
  });
});

test("a table stored before a house rule existed has its default, in its snapshot and its events", async () => {
  const first = await openTables();
  const played = await botsGame(first.tables, { pace: "brisk", lives: 1 });
  const fresh = await first.tables.create({ name: "Test", ownerId: ann.id, rules: { pace: "brisk", lives: 1 } });
  await pass(60_000);
  await sql`update events set fact = json_remove(fact, '$.rules.picking')`.execute(first.database.query);
  await sql`update snapshots set state = json_remove(state, '$.rules.picking')`.execute(first.database.query);
  await first.close();

  const { tables, store } = await openTables(first.folder);
  for (const { state } of [played, fresh]) {
    expect((await tables.open(state.code)).state.rules.picking).toBe("turns");
    const withRules = (await store.logs.events(state.code, 0)).filter((event) => event.rules);
    expect(new Set(withRules.map(({ rules }) => rules.picking))).toEqual(new Set(["turns"]));
  }
});
