import { describe, expect, test } from "vitest";
import { gameOf, lobbyOf } from "../../../test/support/game.ts";
import { captionOf, perilLine } from "./captions.ts";

const CLASSIC = { rules: { pace: "classic" } };

describe("the status display's caption", () => {
  test.each([
    [{ ann: 3, bob: 3 }, 2, "Ann rolled 2 on the d6, Bob's number. The peril changes hands!"],
    [{ ann: 3, bob: 3 }, 1, "Ann rolled 1 on the d6, their own number, and loses a life."],
    [{ ann: 3, bob: 3 }, 6, "Ann rolled 6 on the d6, which nobody held, and loses a life."],
    [
      { ann: 1, bob: 3, cy: 3 },
      12,
      "Ann rolled 12 on the d12, which nobody held, and is out. The peril passes to Bob.",
    ],
    [{ ann: 1, bob: 3 }, 1, "Ann rolled 1 on the d6, their own number, and is out. Bob wins!"],
  ])("with %j and a %i: %s", (lives, face, caption) => {
    const table = gameOf(lives, CLASSIC).wait(8000).pickAll().roll(face);
    expect(captionOf(table.view)).toBe(caption);
    expect(captionOf(table.wait(7999).view)).toBe(caption);
  });

  test.each([
    [{ ann: 3, bob: 3 }, 2, "ann", "You rolled 2 on the d6, Bob's number. The peril changes hands!"],
    [{ ann: 3, bob: 3 }, 2, "bob", "Ann rolled 2 on the d6, your number. The peril changes hands!"],
    [{ ann: 3, bob: 3 }, 1, "ann", "You rolled 1 on the d6, your own number, and lose a life."],
    [{ ann: 3, bob: 3 }, 1, "bob", "Ann rolled 1 on the d6, their own number, and loses a life."],
    [
      { ann: 1, bob: 3, cy: 3 },
      1,
      "ann",
      "You rolled 1 on the d12, your own number, and are out. The peril passes to Bob.",
    ],
    [
      { ann: 1, bob: 3, cy: 3 },
      1,
      "bob",
      "Ann rolled 1 on the d12, their own number, and is out. The peril passes to you.",
    ],
    [{ ann: 1, bob: 3 }, 1, "bob", "Ann rolled 1 on the d6, their own number, and is out. You win!"],
  ])("with %j and a %i, to %s: %s", (lives, face, youId, caption) => {
    const table = gameOf(lives, CLASSIC).wait(8000).pickAll().roll(face);
    expect(captionOf(table.view, undefined, youId)).toBe(caption);
  });

  test("never names the reader, from lobby to lobby", () => {
    const table = lobbyOf(["ann", "bob", "cy"], CLASSIC);
    const said = [];
    table.onChange = () => said.push(...table.seated.map((id) => `${id}: ${captionOf(table.view, undefined, id)}`));
    table.start().finish().start().leave("ann").leave("bob").finish();
    expect(said).toContain("cy: You win by default: nobody else is left.");
    expect(said.filter((line) => /^(\w+):.*\b\1\b/i.test(line))).toEqual([]);
  });

  test("follows a game from lobby to lobby", () => {
    const table = lobbyOf(["ann", "bob"], CLASSIC);
    expect(captionOf(table.view)).toBe("The last one alive wins.");
    expect(captionOf(table.start("bob").view)).toBe("Fate has chosen. Bob is in peril.");
    expect(captionOf(table.wait(8000).view)).toBe("Round 1. Bob is in peril.");
    expect(captionOf(table.pickAll().view)).toBe("The numbers are in. Bob must roll the d6.");
    expect(captionOf(table.leave("bob").view)).toBe("Ann wins by default: nobody else is left.");
    expect(captionOf(table.wait(8000).leave("ann").view)).toBe("Ann won the last game.");
  });
});

describe("a player's peril line", () => {
  const lines = (table, ...ids) => ids.map((id) => perilLine(table.view, id));

  test("in the lobby", () => {
    const table = lobbyOf(["ann", "bob", "cy"]).ready("cy");
    expect(lines(table, "ann", "bob", "cy", null)).toEqual(["Starts the game", "Not ready", "Ready", "In the lobby"]);
  });

  test("in a game and at its end", () => {
    const table = gameOf({ ann: 1, bob: 3 }, CLASSIC).wait(8000);
    expect(lines(table, "ann", "bob", null)).toEqual(["YOU ARE IN PERIL!", "Ann is in peril", "Ann is in peril"]);
    expect(lines(table.hit(), "ann", "bob", null)).toEqual(["Bob wins", "YOU WIN!", "Bob wins"]);
  });

  test('never says "waiting" during a game', () => {
    const table = lobbyOf(["ann", "bob", "cy"], CLASSIC).start();
    const said = new Set();
    table.onChange = () => said.add([captionOf(table.view), ...lines(table, "ann", "bob", "cy", null)].join(" "));
    table.finish();
    expect([...said].filter((line) => /waiting|undefined|Someone/i.test(line))).toEqual([]);
  });
});
