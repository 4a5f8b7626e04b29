import { expect, test } from "vitest";
import { crowdOf, gameOf, HOST, lobbyOf } from "../../../test/support/game.ts";
import { announcer } from "./announcements.ts";

const told = (events, seated = []) => events.map(announcer(seated)).flatMap((line) => (line ? [line.text] : []));

test("a game is told from the first seat to the victory", () => {
  const table = lobbyOf(["ann", "bot"], { rules: { lives: 1 } })
    .start("ann")
    .hit();
  expect(told(table.log)).toEqual([
    "The table is open.",
    expect.stringMatching(/^Ann .+\.$/),
    expect.stringMatching(/^Cog, a bot, .+\.$/),
    "Ann is ready.",
    expect.stringMatching(/\. Ann is in peril!$/),
    "Round 1, on the d6.",
    "Ann picks 1, 2 and 3.",
    "Cog picks 4, 5 and 6.",
    expect.stringMatching(/^Ann rolls 1 on the d6\. Direct Hit! .+ Ann is eliminated\. [^.]+\.$/),
    expect.stringMatching(/^Cog .+ wins!$/),
  ]);
});

test.each([
  [3, 2, /^Ann rolls 2 on the d12\. Plot Twist! .+ Bob is now in peril\.$/],
  [2, 12, /^Ann rolls 12 on the d12\. No Shield! .+ Ann has 1 life left\.$/],
  [1, 1, /^Ann rolls 1 on the d12\. Direct Hit! .+ Ann is eliminated\. .+ Bob inherits the peril\.$/],
])("with %i lives, a roll of %i is told with what came of it", (lives, face, story) => {
  const table = gameOf({ ann: lives, bob: 3, cy: 3 }).pickAll().roll(face);
  expect(told(table.log).at(-2)).toMatch(story);
});

test("departures and resets are announced", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).leave("ann").kick("cy").send(HOST, { type: "reset", what: "game" });
  expect(told(table.log).slice(-5)).toEqual([
    "Ann leaves the table and is out. Bob inherits the peril.",
    "Round 2, on the d6.",
    "Cy is removed by the host and is out.",
    "Bob wins by default!",
    "The host resets the game.",
  ]);
});

test("the wording varies, yet a display that comes late tells it in the same words", () => {
  const table = lobbyOf(crowdOf(10)).start().finish();
  const lines = told(table.log);
  expect(new Set(lines.flatMap((line) => line.match(/No Shield! [^.]+/) ?? [])).size).toBe(3);
  const late = told(table.log.slice(-40), table.view.players);
  expect(late).toEqual(lines.slice(-late.length));
});

test("namesakes are told apart, until one of them has gone and a new game begins", () => {
  const table = lobbyOf([{ id: "xxk3", name: "Ann" }, { id: "xxp7", name: "Ann" }, "bob"]).start("xxp7");
  expect(told(table.pick("xxp7", [4]).log).at(-1)).toBe("Ann #p7 picks 4.");
  expect(told(table.leave("xxk3").finish().start("xxp7").pick("xxp7", [4]).log).at(-1)).toBe("Ann picks 4.");
});
