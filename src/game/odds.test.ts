import fc from "fast-check";
import { expect, test } from "vitest";
import { crowdOf, gameOf, HOST, lobbyOf } from "../../test/support/game.ts";
import { session, take } from "../../test/support/game-arbitrary.ts";
import { riskIn } from "../protocol/text/captions.ts";
import { oddsOf, prepareOdds } from "./odds.ts";

const shown = (table) => table.view.players.map(({ odds }) => odds);
const livesBySeat = (lives) => Object.fromEntries(crowdOf(lives.length).map((id, seat) => [id, lives[seat]]));

test.each([
  [[3, 3], "p1", [0.39464, 0.60536]],
  [[1, 1], "p1", [0.333333, 0.666667]],
  [[3, 2, 1], "p2", [0.506622, 0.255584, 0.237794]],
])("with lives %j and %s in peril, the chances are %j", (lives, peril, odds) => {
  expect(shown(gameOf(livesBySeat(lives), { peril }))).toEqual(odds);
});

test("in every position there is, everyone has a chance and the chances sum to 1", () => {
  let [numbers, worst, least] = [0, 0, 1];
  for (let players = 2; players <= 10; players++) {
    const chances = prepareOdds()[players];
    numbers += chances.length;
    for (let at = 0; at < chances.length; at += players) {
      const position = chances.subarray(at, at + players);
      worst = Math.max(worst, Math.abs(1 - position.reduce((sum, chance) => sum + chance)));
      least = Math.min(least, ...position);
    }
  }
  expect(numbers).toBe(841_446);
  expect(worst).toBeLessThan(1e-12);
  expect(least).toBeGreaterThan(0);
});

test.each([[[3, 1, 2]], [[1, 3, 1, 2, 1]], [[2, 1, 1, 3, 1, 1, 1, 1]]])(
  "with lives %j, each chance is the mean of the chances after each face, as the real rules play it",
  (lives) => {
    const before = () =>
      gameOf(livesBySeat(lives), { peril: "p2", rules: { pace: "brisk" } })
        .pickAll()
        .wait(3000);
    const { die } = before().view;
    const after = Array.from({ length: die }, (_, face) => oddsOf(before().roll(face + 1).state));
    for (const [seat, odds] of oddsOf(before().state).entries()) {
      expect(after.reduce((sum, chances) => sum + chances[seat] / die, 0)).toBeCloseTo(odds, 12);
    }
  },
);

test("they agree with a seeded simulation", () => {
  const [lives, games] = [{ ann: 1, bob: 3, cy: 2, dee: 1 }, 3000];
  const wins = { ann: 0, bob: 0, cy: 0, dee: 0 };
  for (let seedVariant = 1; seedVariant <= games; seedVariant++)
    wins[gameOf(lives, { peril: "cy", seedVariant }).finish().view.lastGame.winnerId]++;
  for (const { id, odds } of gameOf(lives, { peril: "cy" }).view.players) {
    expect(Math.abs(wins[id] / games - odds)).toBeLessThan(3 * Math.sqrt((odds * (1 - odds)) / games));
  }
});

test("whatever happens in a game, those who are out have none and the rest share it all", () => {
  const holds = fc.property(session, ({ seats, steps, ...setting }) => {
    const table = lobbyOf(seats, setting);
    table.onChange = ({ after }) => {
      const odds = oddsOf(after);
      if (after.phase === "lobby" || after.rules.mode === "vendetta") return expect(odds).toBeUndefined();
      expect(odds.map((chance) => chance > 0)).toEqual(after.seats.map(({ lives }) => lives > 0));
      expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(after.seats.some(({ lives }) => lives) ? 1 : 0, 9);
    };
    for (const step of steps) take(table, step);
  });
  fc.assert(holds, { seed: 5, numRuns: 30 });
});

test("a host can hide the odds and the risk, and no event ever holds them", () => {
  const table = gameOf({ ann: 2, bob: 3, cy: 3 });
  expect(riskIn(table.view)).toBeCloseTo(8 / 12, 12);
  table.send(HOST, { type: "hide_odds", hidden: true });
  expect([shown(table), riskIn(table.view)]).toEqual([[undefined, undefined, undefined], null]);
  expect(JSON.stringify(table.finish().log)).not.toMatch(/0\.\d{3}/);
});
