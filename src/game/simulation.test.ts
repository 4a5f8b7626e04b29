import { describe, expect, test } from "vitest";
import { crowdOf, lobbyOf } from "../../test/support/game.ts";

// The games are seeded, so this never flakes, and is wide enough that reshuffling them seldom raises a false alarm.
const STANDARD_ERRORS = 3.5;

function simulate(players, games) {
  const wins = Object.fromEntries(crowdOf(players).map((id) => [id, 0]));
  const lengths = [];
  for (let seedVariant = 1; seedVariant <= games; seedVariant++) {
    const table = lobbyOf(crowdOf(players), { seedVariant }).start().finish();
    wins[table.state.lastGame.winnerId]++;
    lengths.push(table.state.lastRoll.round);
  }
  return { wins, lengths };
}

describe.each([
  { players: 2, games: 1500, meanRolls: 5.999 },
  { players: 3, games: 1000, meanRolls: 11.063 },
  { players: 4, games: 600, meanRolls: 19.581 },
  { players: 6, games: 300, meanRolls: 32.881 },
  { players: 10, games: 200, meanRolls: 70.687 },
])("$games games of $players players", ({ players, games, meanRolls }) => {
  test(`last ${meanRolls} rolls on average, and every seat wins equally often`, { timeout: 60_000 }, () => {
    const { wins, lengths } = simulate(players, games);

    const mean = lengths.reduce((sum, length) => sum + length) / games;
    const variance = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / (games - 1);
    expect(Math.abs(mean - meanRolls)).toBeLessThan(STANDARD_ERRORS * Math.sqrt(variance / games));

    // Passing the peril to the first living seat gives the first of ten 0.64% and the last 20.49%; this allows ±7.4.
    const fair = 1 / players;
    const allowed = STANDARD_ERRORS * Math.sqrt((fair * (1 - fair)) / games);
    expect(Object.entries(wins).filter(([, won]) => Math.abs(won / games - fair) > allowed)).toEqual([]);
  });
});
