import { expect, test } from "vitest";
import { HOST, lobbyOf } from "../../test/support/game.ts";
import { recordsOf } from "../../test/support/records.ts";
import { recordOf } from "../records/game-record.ts";
import { findMismatch } from "../records/verify/verify.ts";

const FOUR = ["ann", "bob", "cy", "di"];
const rules = { lives: 1, picking: "together", turnSeconds: 2 } as const;
const placesIn = ({ placings }) => placings.map(({ playerId, place }) => `${place} ${playerId}`);
const placed = (...places) => FOUR.map((playerId, seat) => ({ playerId, place: places[seat] }));

/** These pick, and the others run out of time. */
function timeOutAllBut(table, ...ids) {
  for (const [index, id] of ids.entries()) table.pick(id, [3 * index + 1, 3 * index + 2, 3 * index + 3]);
  return table.wait(2000);
}

test("the winner is first, and the others follow in reverse order of going out, however they went", () => {
  const table = lobbyOf(FOUR, { rules }).start("bob").hit().leave("bob").kick("di").leave("ann");
  expect(placesIn(table.view.lastGame)).toEqual(["1 cy", "2 ann", "3 di", "4 bob"]);
});

test("someone who leaves while a fatal roll is revealed has outlasted its victim", () => {
  const table = lobbyOf(FOUR, { rules: { lives: 1, pace: "brisk" } }).start("ann");
  table.wait(3000).hit().leave("bob").leave("cy");
  expect(placesIn(table.view.lastGame)).toEqual(["1 di", "2 cy", "3 bob", "4 ann"]);
});

test("those who time out together share the best of their places", () => {
  const table = timeOutAllBut(lobbyOf(FOUR, { rules }).start().leave("ann"), "di");
  const [record] = recordsOf(table);
  expect(placesIn(record)).toEqual(["1 di", "2 bob", "2 cy", "4 ann"]);
  expect([table.view.lastGame.placings, findMismatch(record)]).toEqual([record.placings, undefined]);
});

test("the last players to time out together share first place, and nobody has won", () => {
  const { lastGame } = lobbyOf(FOUR, { rules }).start().leave("ann").leave("di").wait(2000).view;
  expect([lastGame.winnerId, ...placesIn(lastGame)]).toEqual([null, "1 bob", "1 cy", "3 di", "4 ann"]);
});

test("time-outs in one round after another are placed apart, and verify only so", () => {
  const table = lobbyOf(FOUR, { rules }).start();
  timeOutAllBut(timeOutAllBut(table, "bob", "cy", "di"), "cy", "di");
  const [record] = recordsOf(table.finish());
  expect(placesIn(record).slice(2)).toEqual(["3 bob", "4 ann"]);
  expect(findMismatch(record)).toBeUndefined();
  const shared = record.placings.map((placing) => ({ ...placing, place: Math.min(3, placing.place) }));
  expect(findMismatch({ ...record, placings: shared })).toBeDefined();
});

test("a game that is unfinished or was reset places nobody", () => {
  const table = lobbyOf(FOUR).start().leave("ann");
  expect(recordOf("", table.log.slice(table.events("game_started")[0].seq - 1)).placings).toEqual([]);
  const [record] = recordsOf(table.send(HOST, { type: "reset", what: "game" }));
  expect([record.placings, findMismatch(record)]).toEqual([[], undefined]);
  expect(findMismatch({ ...record, placings: placed(4, 1, 1, 1) }).problem).toMatch(/places 0 players/);
});

test.each([
  ["absent, as in a released record", undefined, undefined],
  ["right, in any order", placed(4, 3, 2, 1), undefined],
  ["swapped", placed(3, 4, 2, 1), "Bob ends in place 3, but the record says 4"],
  ["shared", placed(4, 2, 2, 1), "Bob ends in place 3, but the record says 2"],
  ["empty", [], "the game places 4 players, but the record places 0"],
  [
    "given to a stranger",
    [...placed(4, 3, 2, 1).slice(1), { playerId: "eve", place: 4 }],
    "Ann ends in place 4, but the record says none",
  ],
])("verifying placings that are %s", (_what, placings, problem) => {
  const [record] = recordsOf(lobbyOf(FOUR).start().leave("ann").leave("bob").leave("cy"));
  expect(findMismatch({ ...record, placings })?.problem).toBe(problem);
});
