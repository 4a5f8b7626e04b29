import { expect, test } from "vitest";
import { CLASSIC_RULES, QUICK_RULES } from "../../../game/house-rules.ts";
import { modeOf } from "../../../game/modes.ts";
import { dieFor, riskOf } from "../../../game/round.ts";
import { expectedMinutes, MEAN_GAMES } from "./game-length.ts";

const solved = new Map();
const sum = (numbers) => numbers.reduce((total, number) => total + number);

/**
 * The mean cost of the rest of a game, where `lives` go round the table from the player in peril. As in the odds, a
 * Plot Twist only turns the list, so all of its turns are solved together. With targets chosen at random, each player
 * holds one gift on average, so Vendetta differs only in how many numbers that is.
 */
function meanCost(lives, costOfRoll, mode) {
  const { picksEach } = modeOf({ rules: { ...CLASSIC_RULES, mode } });
  const key = `${mode} ${costOfRoll.name} ${lives}`;
  const alive = lives.length;
  if (alive === 1 || solved.has(key)) return solved.get(key) ?? 0;
  const turns = lives.map((_, seat) => {
    const [own, ...rest] = [...lives.slice(seat), ...lives.slice(0, seat)];
    const twist = picksEach(own) / dieFor(alive);
    const afterHit = meanCost(own > 1 ? [own - 1, ...rest] : rest, costOfRoll, mode);
    const base = costOfRoll(alive) + riskOf(alive, picksEach(own), dieFor(alive)) * afterHit;
    return {
      key: `${mode} ${costOfRoll.name} ${[own, ...rest]}`,
      base: base / (1 + twist),
      share: twist / (1 + twist),
    };
  });
  const total = sum(turns.map(({ base }) => base)) / (1 - sum(turns.map(({ share }) => share)));
  for (const turn of turns) solved.set(turn.key, turn.base + turn.share * total);
  return solved.get(key);
}

const TURNS = { classic: (alive) => alive, vendetta: (alive) => (alive > 2 ? alive : 0) };

test.each([6, 7, 8, 9, 10])("the means for %i players follow from the rules", (players) => {
  for (const [mode, turns] of Object.entries(TURNS)) {
    for (const [name, costOfRoll] of Object.entries({ rolls: () => 1, turns })) {
      expect(MEAN_GAMES[mode][players][name]).toBeCloseTo(meanCost(Array(players).fill(3), costOfRoll, mode), 1);
    }
  }
});

test.each([
  ["classic", 6, 10, 3],
  ["classic", 8, 16, 4],
  ["classic", 10, 32, 7],
  ["vendetta", 6, 7, 3],
  ["vendetta", 10, 20, 5],
] as const)("in %s, %i players take about %i minutes at Classic and %i at Quick", (mode, players, ...minutes) => {
  expect([CLASSIC_RULES, QUICK_RULES].map((rules) => expectedMinutes(players, { ...rules, mode }))).toEqual(minutes);
});
