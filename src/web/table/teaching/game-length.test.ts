import { expect, test } from "vitest";
import { CLASSIC_RULES, QUICK_RULES } from "../../../game/house-rules.ts";
import { dieFor, picksEachFor, riskOf } from "../../../game/round.ts";
import { expectedMinutes, MEAN_GAMES } from "./game-length.ts";

const solved = new Map();
const sum = (numbers) => numbers.reduce((total, number) => total + number);

/**
 * The mean cost of the rest of a game, where `lives` go round the table from the player in peril. As in the odds, a
 * Plot Twist only turns the list, so all of its turns are solved together.
 */
function meanCost(lives, costOfRoll) {
  const key = `${costOfRoll.name} ${lives}`;
  const alive = lives.length;
  if (alive === 1 || solved.has(key)) return solved.get(key) ?? 0;
  const turns = lives.map((_, seat) => {
    const [own, ...rest] = [...lives.slice(seat), ...lives.slice(0, seat)];
    const twist = picksEachFor(own) / dieFor(alive);
    const afterHit = meanCost(own > 1 ? [own - 1, ...rest] : rest, costOfRoll);
    const base = costOfRoll(alive) + riskOf(alive, picksEachFor(own), dieFor(alive)) * afterHit;
    return { key: `${costOfRoll.name} ${[own, ...rest]}`, base: base / (1 + twist), share: twist / (1 + twist) };
  });
  const total = sum(turns.map(({ base }) => base)) / (1 - sum(turns.map(({ share }) => share)));
  for (const turn of turns) solved.set(turn.key, turn.base + turn.share * total);
  return solved.get(key);
}

test.each([6, 7, 8, 9, 10])("the means for %i players follow from the rules", (players) => {
  const costs = { rolls: () => 1, turns: (alive) => alive };
  for (const [name, costOfRoll] of Object.entries(costs)) {
    expect(MEAN_GAMES[players][name]).toBeCloseTo(meanCost(Array(players).fill(3), costOfRoll), 1);
  }
});

test.each([
  [6, 10, 3],
  [8, 16, 4],
  [10, 32, 7],
])("%i players take about %i minutes at Classic and %i at Quick", (players, classic, quick) => {
  expect([CLASSIC_RULES, QUICK_RULES].map((rules) => expectedMinutes(players, rules))).toEqual([classic, quick]);
});
