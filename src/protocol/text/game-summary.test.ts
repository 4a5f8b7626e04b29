import { expect, test } from "vitest";
import { gameSummaryOf } from "./game-summary.ts";

const players = [
  { id: "k1", name: "Ann", bot: false },
  { id: "k2", name: "Bob", bot: false },
];
const twist = (perilId) => ({ perilId, outcome: "plot_twist" });
const hit = (perilId) => ({ perilId, outcome: "no_shield" });
const summary = (game, chances = []) =>
  gameSummaryOf(
    { players, rolls: [], interruptions: [], winnerId: "k1", ...game },
    { points: chances.map((chance) => ({ odds: [chance, 1 - chance] })) },
  );

test("it tells the winner's lowest odds and the longest run of twists", () => {
  const rolls = [twist("k2"), hit("k1"), twist("k1"), twist("k2"), twist("k1"), hit("k2")];
  expect(summary({ rolls }, [0.5, 0.12, 1])).toEqual([
    "Ann was down to odds of 12%, and won in 6 rolls.",
    "Fate dealt 3 Plot Twists in a row.",
  ]);
});

test("with hidden odds, or none below the start, it tells what the win cost", () => {
  expect(summary({ rolls: [hit("k1"), twist("k1"), hit("k2")] })).toEqual([
    "Ann won in 3 rolls, at the cost of a life.",
  ]);
  expect(summary({ rolls: [twist("k1"), hit("k2")] }, [0.4, 0.6, 1])).toEqual([
    "Ann won in 2 rolls, without a scratch.",
  ]);
  expect(summary({ rolls: [hit("k2")] })).toEqual(["Ann won without once having to roll."]);
});

test.each([
  ["left", "k1", "Ann was the only one left before the first roll, and won by default."],
  ["timed_out", null, "Nobody was left to win before the first roll."],
  ["reset", null, "The game was reset before the first roll, so nobody won."],
])("a game ended by %s claims no comeback", (kind, winnerId, line) => {
  expect(summary({ winnerId, interruptions: [{ afterRolls: 0, kind }] }, [0.5, 0.1])).toEqual([line]);
});

test("namesakes are told apart", () => {
  const namesakes = players.map((player) => ({ ...player, name: "Ann" }));
  expect(summary({ players: namesakes, rolls: [hit("k2")] })[0]).toMatch(/^Ann #k1 won/);
});
