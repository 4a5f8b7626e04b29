import fc from "fast-check";
import { expect, test } from "vitest";
import { crowdOf, HOST, lobbyOf, TestTable } from "../../test/support/game.ts";
import { session, take } from "../../test/support/game-arbitrary.ts";
import { CAPS } from "./caps.ts";
import { replay } from "./evolve.ts";
import { MAX_PLAYERS } from "./house-rules.ts";

/** By where they are in the state. A list that is not here fails the test until it has a cap. */
const LONGEST = {
  ...CAPS,
  seats: MAX_PLAYERS,
  seatedFromQueue: MAX_PLAYERS,
  exits: MAX_PLAYERS,
  clocks: MAX_PLAYERS,
  // In Vendetta one player may be given two numbers by everyone else, and one by the ghosts.
  "seats.picks": 2 * MAX_PLAYERS,
  "seats.gift": 2,
  "lastRoll.gifts": 2,
  "round.nonces": MAX_PLAYERS + 1,
  "lastRoll.nonces": MAX_PLAYERS + 1,
  "lastRoll.picks": 2 * MAX_PLAYERS,
  "lastGame.placings": MAX_PLAYERS,
};

function overlongIn(value: unknown, path: string[] = []): string[] {
  if (typeof value !== "object" || value === null) return [];
  const name = path.slice(0, 2).join(".");
  if (!Array.isArray(value)) return Object.entries(value).flatMap(([key, each]) => overlongIn(each, [...path, key]));
  return [...(value.length <= LONGEST[name] ? [] : [name]), ...value.flatMap((each) => overlongIn(each, path))];
}

/** Each adds one new person or picture to a list, and gives the refusal. */
const GROW = {
  banned: (table: TestTable, playerId: string) => table.attempt(HOST, { type: "kick", playerId, ban: true }),
  cohosts: (table: TestTable, playerId: string) => table.attempt(HOST, { type: "set_cohost", playerId, cohost: true }),
  queue: (table: TestTable, id: string) => table.attempt(id, { type: "queue" }),
  takedowns(table: TestTable, picture: string) {
    table.attempt({ id: "troll", name: "Troll", picture }, { type: "update_profile" });
    return table.attempt(HOST, { type: "remove_picture", playerId: "troll" });
  },
  regulars(table: TestTable, playerId: string) {
    table.send(HOST, { type: "require_approval", required: true }).attempt(playerId, { type: "queue" });
    const refusal = table.attempt(HOST, { type: "admit", playerId });
    table.attempt(playerId, { type: "leave" });
    return refusal;
  },
};

function fill(table: TestTable, list: keyof typeof GROW) {
  for (const id of crowdOf(CAPS[list])) GROW[list](table, `${list}-${id}`);
  return table;
}

test.each([
  ["banned", "ban_list_full"],
  ["cohosts", "cohost_list_full"],
  ["queue", "queue_full"],
  ["takedowns", undefined],
  ["regulars", undefined],
] as const)("one more than fits in %s is refused with %s, or else replaces the oldest", (list, reason) => {
  const table = fill(lobbyOf(["ann", "bob"]).start(), list);
  expect(GROW[list](table, "one-more")?.reason).toBe(reason);
  expect(table.state[list]).toHaveLength(CAPS[list]);
  expect(JSON.stringify(table.state[list]).includes("one-more")).toBe(reason === undefined);
});

test("someone on a full ban list can still be hidden", () => {
  const table = fill(new TestTable(), "banned");
  table.send(HOST, { type: "kick", playerId: "banned-p1", ban: true, hide: true });
  expect(table.state.banned.filter(({ hidden }) => hidden)).toHaveLength(1);
});

test("no list in the state outgrows its cap, however full it began", () => {
  const full = lobbyOf(["ann", "bob"]).start();
  for (const list of ["banned", "cohosts", "takedowns", "queue"] as const) fill(full, list);
  const { banned, cohosts, takedowns, queue } = full.state;
  const { regulars } = fill(new TestTable(), "regulars").state;
  const starts = fc.constantFrom({}, { banned, cohosts, takedowns, regulars }, { queue });
  const holds = fc.property(session, starts, ({ seats, steps, ...setting }, start) => {
    const table = lobbyOf(seats, setting).start();
    table.state = { ...table.state, ...start };
    for (const step of steps.slice(0, 100)) {
      take(table, step);
      expect(overlongIn(table.state)).toEqual([]);
    }
  });
  fc.assert(holds, { seed: 12, numRuns: 40 });
}, 30_000);

test("a log from before the caps folds whole, and its lists grow no further", () => {
  const table = new TestTable();
  const facts = crowdOf(600).flatMap((playerId) => [
    { type: "picture_removed", playerId, picture: playerId },
    { type: "ban_set", playerId, name: playerId, banned: true },
  ]);
  table.state = replay([...table.log, ...facts.map((fact, index) => ({ ...fact, seq: index + 2, at: 0 }))]);
  expect([GROW.banned(table, "more")?.reason, GROW.takedowns(table, "more")]).toEqual(["ban_list_full", undefined]);
  expect([table.state.banned.length, table.state.takedowns.length]).toEqual([600, 600]);
});
