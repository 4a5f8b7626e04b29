import fc from "fast-check";
import { expect, test } from "vitest";
import { crowdOf, HOST, TestTable } from "../../test/support/game.ts";
import { resultOf, TestNight } from "../../test/support/night.ts";
import { nightDueAt, WAIT_FOR_PLAYERS } from "./advance.ts";
import { dealTo } from "./deal.ts";
import { replayNight } from "./evolve.ts";
import { canBeDealt, isOver } from "./night.ts";

const PEOPLE = [...crowdOf(9), "av1", "av2", "av3", "av4", "av5"];
const person = fc.constantFrom(...PEOPLE);
const plan = fc.record({
  heats: fc.integer({ min: 1, max: 5 }),
  tableSize: fc.integer({ min: 3, max: 6 }),
  breakSeconds: fc.constantFrom(0, 30),
  startsAt: fc.constantFrom(null, 3_700_000),
});
const byHost = (weight, ...types) => ({
  weight,
  arbitrary: fc.record({ actor: fc.constant(HOST), type: fc.constantFrom(...types), playerId: person }),
});
const step = fc.oneof(
  { weight: 40, arbitrary: fc.record({ actor: person, type: fc.constantFrom("enter", "enter", "withdraw") }) },
  byHost(30, "start", "start", "pause", "resume", "remove"),
  byHost(1, "cancel"),
  { weight: 40, arbitrary: fc.record({ table: fc.nat(5), ending: fc.constantFrom("won", "won", "tied", "reset") }) },
  { weight: 10, arbitrary: fc.record({ table: fc.nat(5), absent: fc.nat(5) }) },
  { weight: 15, arbitrary: fc.record({ wait: fc.constantFrom(1000, 30_000, 100_000, WAIT_FOR_PLAYERS) }) },
  { weight: 8, arbitrary: fc.record({ inWorld: fc.subarray(["W1", "W2"]) }) },
  { weight: 3, arbitrary: fc.record({ down: fc.nat(1_000_000) }) },
);

function take(night, step) {
  const table = night.state.tables[step.table % night.state.tables.length];
  const ids = table?.playerIds ?? [];
  if ("actor" in step) night.attempt(step.actor, step);
  else if ("wait" in step) night.wait(step.wait);
  else if ("inWorld" in step) night.inWorld = step.inWorld;
  else if ("down" in step) night.resumedAt = night.now += step.down;
  else if (table && "absent" in step) night.report(table.code, null, { [ids[step.absent % ids.length]]: 2 });
  else if (table) night.report(table.code, resultOf(...{ won: ids, tied: [ids], reset: [] }[step.ending]));
}

test("whatever has happened, a night that is under way ends with no more help than its games ending", () => {
  const endings = new Set();
  const session = [plan, fc.subarray(PEOPLE), fc.array(step, { maxLength: 60, size: "max" })];
  const property = fc.property(...session, (plan, first, steps) => {
    const night = Object.assign(new TestNight(plan), { inWorld: ["W1"] });
    for (const id of first) night.attempt(id, { type: "enter" });
    for (const step of steps) take(night, step);
    night.attempt(HOST, { type: "resume" });
    if (night.state.phase === "open" && nightDueAt(night.state) === null) return;
    for (let turn = 0; turn < 10 && !isOver(night.state); turn++) {
      expect(nightDueAt(night.state)).not.toBeNull();
      night.playAll().wait(WAIT_FOR_PLAYERS + 30_000);
    }
    const { phase, championId, cancelledFor, reserved } = night.state;
    expect({ over: isOver(night.state), reserved }).toEqual({ over: true, reserved: [] });
    expect(championId !== null).toBe(phase === "finished");
    expect(nightDueAt(night.state)).toBeNull();
    expect(replayNight(JSON.parse(JSON.stringify(night.log)))).toEqual(night.state);
    checkDealsAndPoints(night);
    endings.add(cancelledFor ?? phase);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(endings).toEqual(new Set(["finished", "host", "too_few"]));
});

/** Only those who could be dealt were, and every seat in a heat was worth 50 on average. */
function checkDealsAndPoints({ log, points }) {
  let seats = 0;
  for (const [index, { fact }] of log.entries()) {
    const before = index > 0 && replayNight(log.slice(0, index));
    if (fact.type === "seated") seats += before.deal.sittingOut.length;
    if (fact.type === "game_over" && before.phase === "heat") {
      seats += before.tables.find(({ code }) => code === fact.tableCode).playerIds.length;
    }
    if (fact.type !== "dealt") continue;
    const available = before.entrants.filter(canBeDealt).map(({ id }) => id);
    expect(available).toEqual(expect.arrayContaining(fact.deal.tables.flatMap(({ playerIds }) => playerIds)));
    if (fact.deal.phase === "final") expect(fact.deal).toMatchObject({ tables: [{}], sittingOut: [] });
  }
  expect(Object.values(points).reduce((sum, each) => sum + each, 0)).toBeCloseTo(50 * seats);
}

test("a deal seats everyone once, at the fewest tables, as evenly as the avatars allow", () => {
  const { random } = new TestNight();
  const sizes = [fc.nat(60), fc.nat(25), fc.nat(3), fc.integer({ min: 3, max: 10 })];
  const property = fc.property(...sizes, (inBrowsers, avatars, online, tableSize) => {
    const inputs = {
      inWorld: crowdOf(online).map((id) => `W${id}`),
      spare: crowdOf(Math.ceil(inBrowsers / tableSize)),
      random,
    };
    const withSeats = inBrowsers + Math.min(avatars, online * tableSize);
    fc.pre(withSeats >= 2);
    const players = crowdOf(inBrowsers + avatars).map((id, index) => ({ id, avatar: index < avatars }));
    const isAvatar = (id) => players.some((player) => player.id === id && player.avatar);
    const { tables, sittingOut } = dealTo(players, tableSize, inputs);

    const dealt = tables.flatMap(({ playerIds }) => playerIds);
    expect([...dealt, ...sittingOut].sort()).toEqual(players.map(({ id }) => id).sort());
    const oneLeftOver = inBrowsers === 1 && withSeats - 1 === online * tableSize;
    expect(dealt).toHaveLength(withSeats - Number(oneLeftOver));
    expect(tables).toHaveLength(Math.ceil(dealt.length / tableSize));
    const smallest = Math.min(...tables.map(({ playerIds }) => playerIds.length));
    expect(smallest).toBeGreaterThanOrEqual(2);
    for (const { playerIds, inWorld } of tables) {
      expect(playerIds.length).toBeLessThanOrEqual(playerIds.every(isAvatar) ? tableSize : smallest + 1);
      if (!inWorld) expect(playerIds.filter(isAvatar)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test("with real games at uneven tables, every entrant is champion equally often", () => {
  const NIGHTS = 1400;
  const entrants = ["av1", "av2", ...crowdOf(5)];
  const titles = Object.fromEntries(entrants.map((id) => [id, 0]));
  let games = 0;
  for (let seed = 1; seed <= NIGHTS; seed++) {
    const night = Object.assign(new TestNight({ tableSize: 3 }, seed * 7919), { inWorld: ["W1", "W2", "W3"] });
    night.enter(...entrants).host("start");
    while (!isOver(night.state)) {
      for (const { code, playerIds } of night.state.tables) {
        const table = new TestTable({ seedVariant: ++games });
        table.reserve(Object.fromEntries(playerIds.map((id) => [id, 0])), { lives: 1 }).finish();
        night.report(code, table.state.reservation.result);
      }
    }
    titles[night.state.championId]++;
  }
  const expected = NIGHTS / entrants.length;
  const chiSquared = Object.values(titles).reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // With six degrees of freedom, fair rules pass 99 times in 100.
  expect(chiSquared, JSON.stringify(titles)).toBeLessThan(16.8);
});
