import { describe, expect, test } from "vitest";
import { crowdOf, lobbyOf } from "../../test/support/game.ts";
import { STRATEGIES, winShare } from "../../test/support/strategies.ts";

// The games are seeded, so this never flakes, and is wide enough that reshuffling them seldom raises a false alarm.
const STANDARD_ERRORS = 3.5;

function simulate(mode, players, games) {
  const wins = Object.fromEntries(crowdOf(players).map((id) => [id, 0]));
  const lengths = [];
  for (let seedVariant = 1; seedVariant <= games; seedVariant++) {
    const table = lobbyOf(crowdOf(players), { seedVariant, rules: { mode } }).start().finish();
    wins[table.state.lastGame.winnerId]++;
    lengths.push(table.state.lastRoll.round);
  }
  return { wins, lengths };
}

describe.each([
  { mode: "classic", players: 2, games: 1500, meanRolls: 5.999 },
  { mode: "classic", players: 3, games: 1000, meanRolls: 11.063 },
  { mode: "classic", players: 4, games: 600, meanRolls: 19.581 },
  { mode: "classic", players: 6, games: 300, meanRolls: 32.881 },
  { mode: "classic", players: 10, games: 200, meanRolls: 70.687 },
  { mode: "vendetta", players: 2, games: 1500, meanRolls: 5.146 },
  { mode: "vendetta", players: 3, games: 1000, meanRolls: 9.64 },
  { mode: "vendetta", players: 4, games: 600, meanRolls: 15.674 },
  { mode: "vendetta", players: 6, games: 300, meanRolls: 25.989 },
  { mode: "vendetta", players: 10, games: 200, meanRolls: 49.166 },
])("$games $mode games of $players players", ({ mode, players, games, meanRolls }) => {
  test(`last ${meanRolls} rolls on average, and every seat wins equally often`, { timeout: 60_000 }, () => {
    const { wins, lengths } = simulate(mode, players, games);

    const mean = lengths.reduce((sum, length) => sum + length) / games;
    const variance = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / (games - 1);
    expect(Math.abs(mean - meanRolls)).toBeLessThan(STANDARD_ERRORS * Math.sqrt(variance / games));

    // Passing the peril to the first living seat gives the first of ten 0.64% and the last 20.49%; this allows ±7.4.
    const fair = 1 / players;
    const allowed = STANDARD_ERRORS * Math.sqrt((fair * (1 - fair)) / games);
    expect(Object.entries(wins).filter(([, won]) => Math.abs(won / games - fair) > allowed)).toEqual([]);
  });
});

test.each([
  ["calculating", "random", 0.237],
  ["random", "calculating", 0.093],
])("in Vendetta a %s player among five %s ones wins %f of the games", (own, others, share) => {
  const games = 1000;
  const allowed = STANDARD_ERRORS * Math.sqrt((share * (1 - share)) / games);
  // A fair share, 1/6, is outside this.
  expect(Math.abs(winShare(STRATEGIES[own], STRATEGIES[others], games) - share)).toBeLessThan(allowed);
});
