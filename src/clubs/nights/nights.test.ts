import { expect, onTestFinished, test } from "vitest";
import { fakeClock, openTables, pass } from "../../../test/support/live-tables.ts";
import { isOver } from "../../nights/night.ts";
import { Nights } from "./nights.ts";

const RULES = { pace: "instant", lives: 1, turnSeconds: 5 };

async function openNights(folder?: string) {
  const opened = await openTables(folder);
  const onError = (error) => opened.errors.push(error);
  const nights = new Nights({ ...opened, onError, limitCommand: () => undefined, charge() {} });
  onTestFinished(() => nights.close());
  return { ...opened, nights };
}

async function planned(count: number, plan = {}) {
  const server = await openNights();
  const { store, nights } = server;
  const players = await Promise.all(Array.from({ length: count }, (_, index) => store.players.create(`P${index}`)));
  const club = await store.clubs.create({ name: "Club", ownerId: players[0].id, timeZone: "UTC" });
  const request = { heats: 1, tableSize: 3, breakSeconds: 0, weekly: false, rules: RULES, ...plan };
  const code = await nights.plan(club, players[0].id, request);
  for (const player of players) await nights.submit(code, player, { type: "enter" });
  return { ...server, players, club, code, request, start: () => nights.submit(code, players[0], { type: "start" }) };
}

/** All but the first at each table leave, which decides its game. */
async function endGames({ nights, tables }, code) {
  for (const { code: tableCode, playerIds, result } of (await nights.view(code)).tables) {
    const table = await tables.open(tableCode);
    for (const id of result ? [] : playerIds.slice(1)) await table.submit({ id, name: "" }, { type: "leave" });
  }
}

async function playToEnd(server, code, start) {
  for (let turn = 0; turn < 20; turn++) {
    const { state } = await server.nights.open(code);
    if (isOver(state) && state.reserved.length === 0) return;
    await (state.phase === "open" ? start() : endGames(server, code));
    await server.nights.wake(code);
  }
}

test("a server that dies at any one write loses no result and counts none twice", async () => {
  fakeClock();
  for (let writesLeft = 0, died = true; died; writesLeft++) {
    const first = await planned(4, { weekly: true, startsAt: Date.now() + 3_600_000 });
    const { code, club, players, database } = first;
    const { atomically } = database;
    let writes = 0;
    database.atomically = (all) =>
      writes++ < writesLeft ? atomically.call(database, all) : Promise.reject(new Error("dead"));
    await playToEnd(first, code, first.start).catch(() => {});
    died = writes > writesLeft;
    await first.nights.close();
    await first.close();

    const second = await openNights(first.folder);
    await playToEnd(second, code, () => second.nights.submit(code, players[0], { type: "start" }));
    const { phase, standings, championId } = await second.nights.view(code);
    const rows = (table) => second.database.query.selectFrom(table).selectAll().execute();
    const allTime = (await rows("club_standings")).filter(({ season }) => season === 0);
    const total = (column) => allTime.reduce((sum, row) => sum + row[column], 0);
    expect({ writesLeft, phase, errors: second.errors }).toEqual({ writesLeft, phase: "finished", errors: [] });
    expect(standings.map(({ points }) => points)).toEqual([100, 100, 0, 0]);
    expect([total("wins"), total("losses"), total("nights_won")]).toEqual([3, 4, 1]);
    expect(allTime.find((row) => row.nights_won).player_id).toBe(championId);
    expect((await rows("games")).filter((game) => game.started_seq)).toHaveLength(3);
    expect(await second.nights.upcoming(club.code)).toHaveLength(1);
    for (const table of await rows("tables"))
      expect((await second.tables.open(table.code)).state.reservedBy).toBeNull();
    if (!died) expect(writesLeft).toBeGreaterThan(12);
    await second.close();
  }
});

test("it starts at its time, keeps its breaks, and ends though nobody ever moves", async () => {
  fakeClock();
  const rules = { ...RULES, onTimeout: "eliminate" };
  const { nights, code, errors } = await planned(3, {
    heats: 3,
    breakSeconds: 20,
    startsAt: Date.now() + 10_000,
    rules,
  });
  const after = (seconds) => pass(seconds * 1000).then(() => nights.view(code));
  expect(await after(9.5)).toMatchObject({ phase: "open", upNext: "heat" });
  expect(await after(1.5)).toMatchObject({ phase: "heat", heat: 1, upNext: null });
  expect(await after(22)).toMatchObject({ heat: 1, upNext: "heat", tables: [{ result: { winnerId: null } }] });
  expect(await after(5)).toMatchObject({ heat: 2 });
  const absent = { status: "absent", points: 100 };
  expect(await after(30)).toMatchObject({ cancelledFor: "too_few", standings: [absent, absent, absent] });
  expect(errors).toEqual([]);
});

test("two nights of one club never share a table, and a later night uses the same ones again", async () => {
  fakeClock();
  const server = await planned(4);
  const { nights, club, players, request, store } = server;
  const another = async () => {
    const code = await nights.plan(club, players[0].id, request);
    for (const player of players) await nights.submit(code, player, { type: "enter" });
    return [code, () => nights.submit(code, players[0], { type: "start" })];
  };
  const tablesOf = async (code) => (await nights.view(code)).tables.map((table) => table.code);
  await playToEnd(server, server.code, server.start);
  const [[one, startOne], [two, startTwo]] = [await another(), await another()];
  await Promise.all([startOne(), startTwo()]);
  expect(new Set([...(await tablesOf(one)), ...(await tablesOf(two))]).size).toBe(4);
  expect((await store.nightReads.tables(club.code)).map(({ name }) => name).sort()).toEqual(
    [1, 2, 3, 4].map((number) => `Table ${number}`),
  );
});

test("the final's table shows its winner before it is given back", async () => {
  fakeClock();
  const server = await planned(2, { rules: { ...RULES, pace: "brisk" } });
  await server.start();
  await endGames(server, server.code);
  await endGames(server, server.code);
  const { phase, tables } = await server.nights.view(server.code);
  const table = await server.tables.open(tables[0].code);
  expect([phase, table.state.phase, table.state.reservedBy]).toEqual(["finished", "finished", server.code]);
  await pass(5000);
  expect(table.state).toMatchObject({ phase: "lobby", reservedBy: null, seats: [] });
});
