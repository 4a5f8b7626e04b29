import { expect, test } from "vitest";
import { sampleRecord } from "../../test/support/records.ts";
import { exitsOf, gameStoryOf } from "./game-story.ts";

const players = ["Ann", "Bob", "Cy"].map((name) => ({ id: name.toLowerCase(), name, bot: false }));
const twist = (perilId) => ({ perilId, outcome: "plot_twist", value: 1 });
const miss = (perilId) => ({ perilId, outcome: "no_shield", value: 5 });
const hit = (perilId) => ({ perilId, outcome: "direct_hit", value: 2 });
const recordOf = (game) => ({ players, rules: { lives: 2 }, rolls: [], interruptions: [], winnerId: "ann", ...game });
const story = (game) => gameStoryOf(recordOf(game), { points: [] });

test("it tells of a last life, the longest time in peril and the first to fall", () => {
  const rolls = [twist("cy"), miss("ann"), twist("ann"), miss("bob"), hit("bob"), miss("cy"), miss("cy")];
  expect(story({ rolls })).toEqual([
    "Ann won in 7 rolls, at the cost of a life.",
    "Ann hung on to one last life for 5 rolls.",
    "Cy was in peril longest: 3 rolls, with one escape.",
    "Bob fell first, on roll 5: it came up 2, their own number.",
  ]);
});

test("a tie for longest in peril, and a winner who lost nothing, go untold", () => {
  expect(story({ rolls: [miss("bob"), miss("bob"), hit("cy"), hit("cy")] })).toEqual([
    "Ann won without once having to roll.",
    "Bob fell first, on roll 2: it came up 5, which nobody held.",
  ]);
});

test("nobody is said to fall first after someone has walked out", () => {
  const game = { rolls: [miss("bob"), hit("bob")], interruptions: [{ afterRolls: 1, kind: "left", playerId: "cy" }] };
  expect([...exitsOf(recordOf(game))]).toEqual([
    ["cy", { how: "left", roll: 1 }],
    ["bob", { how: "direct_hit", roll: 2 }],
  ]);
  expect(story(game).join(" ")).not.toContain("fell");
});

test("a game that nobody won has no hero", () => {
  const interruptions = players.map(({ id }) => ({ afterRolls: 1, kind: "timed_out", playerId: id }));
  expect(story({ rolls: [miss("ann")], interruptions, winnerId: null })).toEqual([
    "Nobody was left to win after 1 roll.",
  ]);
});

test("in a real game, players go out in the reverse of their places", () => {
  const record = sampleRecord();
  const losers = record.placings.slice(1).map(({ playerId }) => playerId);
  expect([...exitsOf(record).keys()]).toEqual(losers.toReversed());
});
