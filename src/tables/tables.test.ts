import { sql } from "kysely";
import { beforeEach, expect, test, vi } from "vitest";
import { fakeClock, openTables, pass } from "../../test/support/live-tables.ts";
import { replay } from "../game/evolve.ts";
import { UNLOAD_AFTER } from "./tables.ts";

const ann = { id: "ann", name: "Ann" };

beforeEach(fakeClock);

async function botsGame(tables, rules) {
  const table = await tables.create({ name: "Test", ownerId: ann.id, rules });
  for (const type of ["add_bot", "add_bot", "start"]) await table.submit(ann, { type });
  return table;
}

test("when a write fails nobody hears of it and nothing changes, and play resumes afterwards", async () => {
  const { tables, database, errors } = await openTables();
  const table = await botsGame(tables, { pace: "brisk" });
  const { seq } = table.state;
  const heard = vi.fn();
  table.subscribers.subscribe(heard);

  await sql`pragma query_only = on`.execute(database.query);
  await expect(table.submit(ann, { type: "reset", what: "game", id: "r" })).rejects.toThrow(/readonly/);
  await pass(2000);
  expect(errors.length).toBeGreaterThan(0);
  expect([table.state.seq, heard.mock.calls.length]).toEqual([seq, 0]);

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
