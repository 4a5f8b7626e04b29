import { beforeEach, expect, test, vi } from "vitest";
import { fakeClock, openTables, pass } from "../../test/support/live-tables.ts";
import { IDLE_CHECK_EVERY } from "./tables.ts";

const [ann, bob] = ["ann", "bob"].map((id) => ({ id, name: id }));
const HOUR = 3_600_000;

beforeEach(fakeClock);

async function duel(tables, turnSeconds) {
  const table = await tables.create({ name: "Test", ownerId: ann.id, rules: { pace: "instant", turnSeconds } });
  for (const player of [ann, bob]) await table.submit(player, { type: "join" });
  await table.submit(bob, { type: "ready", ready: true });
  await table.submit(ann, { type: "start" });
  return table;
}

test("the clock runs out at a table that nobody watches, even once it has left memory", async () => {
  const { tables, store } = await openTables();
  const { code } = (await duel(tables, 600)).state;
  const startedAt = Date.now();
  await pass(100_000, 1000);
  expect(tables.loadedCount).toBe(0);
  await pass(505_000, 1000);
  const timed = (await store.logs.events(code, 0)).filter(({ type }) => type === "warned" || type === "departed");
  expect(timed.map(({ at }) => Math.round((at - startedAt) / 10_000) * 10)).toEqual([120, 300, 540, 600]);
});

test("an hour with no server is held against nobody, and then the clock runs again", async () => {
  const first = await openTables();
  const { code } = (await duel(first.tables, 30)).state;
  await pass(25_000);
  await first.close();
  vi.setSystemTime(Date.now() + HOUR);

  const { tables } = await openTables(first.folder);
  const restartedAt = Date.now();
  await pass(29_000);
  const table = await tables.open(code);
  expect(table.view()).toMatchObject({ phase: "picking", deadline: restartedAt + 30_000 });
  await pass(1500);
  expect(table.view().lastGame).toMatchObject({ byDefault: true });
});

test("nor is an hour in which the server's computer slept", async () => {
  const { tables } = await openTables();
  const { code } = (await duel(tables, 30)).state;
  vi.setSystemTime(Date.now() + HOUR);
  await pass(20_000);
  const table = await tables.open(code);
  expect(table.view().phase).toBe("picking");
  expect(table.view().deadline).toBeGreaterThan(Date.now());
});

test("a player who only calls counts as connected for half a minute", async () => {
  const table = await duel((await openTables()).tables, 600);
  table.presence.called(ann.id);
  const connected = () => table.view().players.map((player) => player.connected);
  await pass(29_000);
  expect(connected()).toEqual([true, false]);
  await pass(2000 + IDLE_CHECK_EVERY);
  expect(connected()).toEqual([false, false]);
});
