import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { ann, botsGame, fakeClock, openTables, pass } from "../../../test/support/live-tables.ts";
import { NEW_TABLE_BYTES, StorageBudget } from "./storage-budget.ts";

const MB = 1_000_000;
const MINUTE = 60_000;

function takeAll(budget, address, playerId) {
  let bytes = 0;
  while (!budget.take(address, 1000, playerId)) bytes += 1000;
  return bytes;
}

test("an address stores at most 50 MB in any hour, however many players it uses", () => {
  fakeClock();
  const budget = new StorageBudget(true);
  let bytes = 0;
  for (let minute = 0; minute <= 60; minute++) {
    for (let player = 0; player < 30; player++) bytes += takeAll(budget, "a", `${minute} ${player}`);
    vi.advanceTimersByTime(MINUTE);
  }
  expect(bytes).toSatisfy((n) => n > 49 * MB && n <= 50 * MB);
  expect(budget.take("b", 29 * MB)).toBeUndefined();
});

test("one person's games are stopped long before their address is", () => {
  fakeClock();
  const budget = new StorageBudget(true);
  for (const id of ["troll", "guest"]) budget.noteAddress(id, "venue");
  budget.charge({ playerId: "troll" }, 2 * MB);
  expect(budget.refusalFor({ playerId: "troll" })?.reason).toBe("too_much_played");
  expect(budget.refusalFor({ playerId: "guest" })).toBeUndefined();
});

test("when one person has spent an address's bytes, the others there play on", () => {
  fakeClock();
  const budget = new StorageBudget(true);
  for (const id of ["troll", "guest"]) budget.noteAddress(id, "venue");
  takeAll(budget, "venue", "troll");
  budget.charge({ playerId: "guest" }, 1000);
  expect(budget.refusalFor({ playerId: "troll" })?.reason).toBe("too_much_stored");
  expect(budget.refusalFor({ playerId: "guest" })).toBeUndefined();
});

test("an avatar's writes come out of the address that its table calls from", () => {
  fakeClock();
  const budget = new StorageBudget(true);
  budget.noteAddress("owner", "region");
  budget.charge({ playerId: "avatar", ownerId: "owner" }, 32 * MB);
  expect(budget.take("region", 1000)?.reason).toBe("too_much_stored");
});

/** Real tables whose writes are added up, and never refused. */
async function meteredTables() {
  const meter = { charged: 0, refusalFor: () => undefined, charge: (_payer, bytes) => (meter.charged += bytes) };
  const opened = await openTables(undefined, { storage: meter });
  const size = async () =>
    (
      await sql`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(
        opened.database.query,
      )
    ).rows[0].bytes;
  return { ...opened, meter, size };
}

async function playBots(table, bots) {
  while (table.state.seats.length < bots) await table.submit(ann, { type: "add_bot", id: crypto.randomUUID() });
  await table.submit(ann, { type: "start", id: crypto.randomUUID() });
  while (table.state.phase !== "lobby") await table.wake();
}

test.each([
  [2, 40],
  [4, 12],
  [10, 3],
])("games of %i bots are charged no less than they grow the database by", async (bots, games) => {
  fakeClock();
  const { tables, meter, size } = await meteredTables();
  const before = await size();
  const table = await tables.create({ name: "Test", ownerId: ann.id, rules: { pace: "instant" } });
  for (let game = 0; game < games; game++) await playBots(table, bots);
  const ratio = (meter.charged + NEW_TABLE_BYTES) / ((await size()) - before);
  expect(ratio).toSatisfy((n) => n >= 1 && n < 2);
});

test("an address can store twice what 50 tables of four do in six hours without a break", async () => {
  fakeClock();
  // The bots' picks decide how long each game is.
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  onTestFinished(() => random.mockRestore());
  const { tables, meter } = await meteredTables();
  const table = await tables.create({ name: "Test", ownerId: ann.id, rules: { pace: "instant" } });
  for (let game = 0; game < 10; game++) await playBots(table, 4);
  await tables.close();
  // Ten games an hour at each of 50 tables, and everyone's picture.
  const budget = new StorageBudget(true);
  const refusals = [budget.take("venue", 2 * 200 * 30_000)];
  for (let minute = 0; minute < 6 * 60; minute++) {
    refusals.push(budget.take("venue", (2 * 50 * meter.charged) / 60));
    vi.advanceTimersByTime(MINUTE);
  }
  expect(refusals.filter(Boolean)).toEqual([]);
});

test("bots wait while nobody can pay for their moves, and then finish their game", async () => {
  fakeClock();
  const budget = new StorageBudget(true);
  const { tables, store, errors } = await openTables(undefined, { storage: budget });
  const table = await botsGame(tables, { pace: "instant" });
  budget.charge({ playerId: ann.id }, 2.1 * MB);
  await pass(1000);
  const { seq, phase } = table.state;
  await pass(20_000);
  expect([table.state.seq, phase === "lobby"]).toEqual([seq, false]);
  expect(await store.logs.dueBy(Date.now(), 1)).toEqual([]);
  await pass(40_000, 2000);
  expect(table.state.seq).toBeGreaterThan(seq);
  expect(errors).toEqual([]);
});

test("a seated player pays for the bots when whoever gave the last command cannot", async () => {
  fakeClock();
  const budget = new StorageBudget(true);
  const { tables } = await openTables(undefined, { storage: budget });
  const table = await tables.create({
    name: "Test",
    ownerId: ann.id,
    rules: { pace: "instant", turnSeconds: 5, onTimeout: "autoplay" },
  });
  for (const type of ["join", "add_bot", "start"]) await table.submit(ann, { type });
  await table.submit({ id: "troll", name: "Troll" }, { type: "queue" });
  budget.charge({ playerId: "troll" }, 10 * MB);
  const { seq } = table.state;
  await pass(20_000);
  expect(table.state.seq).toBeGreaterThan(seq + 1);
});
