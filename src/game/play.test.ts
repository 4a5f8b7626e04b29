import { describe, expect, test } from "vitest";
import { crowdOf, gameOf, lobbyOf } from "../../test/support/game.ts";

describe("picking", () => {
  test.each([
    [2, 6],
    [3, 12],
    [4, 12],
    [5, 20],
    [6, 20],
    [7, 30],
    [10, 30],
  ])("%i players play on a d%i", (players, die) => {
    expect(lobbyOf(crowdOf(players)).start().view.die).toBe(die);
  });

  test.each([
    [3, 1],
    [2, 2],
    [1, 3],
  ])("with %i lives in peril, everyone picks %i", (lives, picksEach) => {
    expect(gameOf({ ann: 3, bob: lives }, { peril: "bob" }).view.picksEach).toBe(picksEach);
  });

  test("the peril player picks first, then round the table, and then rolls", () => {
    const table = gameOf({ ann: 3, bob: 3, cy: 3 }, { peril: "bob" });
    expect(table.view.waitingFor).toEqual(["bob"]);
    expect(table.pick("bob", [5]).view.waitingFor).toEqual(["cy"]);
    expect(table.pick("cy", [6]).view.waitingFor).toEqual(["ann"]);
    expect(table.pick("ann", [7]).view).toMatchObject({ phase: "rolling", waitingFor: ["bob"] });
  });

  test.each([
    ["bob", [3], "wrong_count"],
    ["bob", [3, 4, 5], "wrong_count"],
    ["bob", [3, 3], "wrong_count"],
    ["bob", [0, 3], "out_of_range"],
    ["bob", [3, 13], "out_of_range"],
    ["bob", [3, 4.5], "out_of_range"],
    ["bob", [2, 3], "number_taken"],
    ["cy", [3, 4], "not_your_turn"],
    ["ann", [3, 4], "not_your_turn"],
    ["dee", [3, 4], "not_seated"],
  ])("after Ann takes 1 and 2, %s picking %j is %s", (id, numbers, code) => {
    const table = gameOf({ ann: 2, bob: 3, cy: 3 }).pick("ann", [1, 2]);
    expect(table.attempt(id, { type: "pick", numbers }).code).toBe(code);
  });

  test("someone who is out neither picks nor is waited for", () => {
    const table = gameOf({ ann: 1, bob: 3, cy: 3 }).hit().pick("bob", [1]).pick("cy", [2]);
    expect(table.view.phase).toBe("rolling");
    expect(table.attempt("ann", { type: "pick", numbers: [3] }).code).toBe("not_your_turn");
  });
});

describe("rolling", () => {
  test("only the peril player rolls, once everyone has picked", () => {
    const table = gameOf({ ann: 3, bob: 3 }).pick("ann", [1]);
    expect(table.attempt("ann", { type: "roll" }).code).toBe("not_your_turn");
    expect(table.pick("bob", [2]).attempt("bob", { type: "roll" }).code).toBe("not_your_turn");
  });

  test.each([
    [2, "plot_twist", "bob", 3],
    [1, "direct_hit", "ann", 2],
    [6, "no_shield", "ann", 2],
  ])("Ann holds 1 and Bob 2, so a %i is a %s", (face, outcome, peril, lives) => {
    const table = gameOf({ ann: 3, bob: 3 }).pick("ann", [1]).pick("bob", [2]).roll(face);
    expect(table.view.lastRoll).toMatchObject({ value: face, outcome, perilId: "ann", picks: { ann: [1], bob: [2] } });
    expect(table.peril).toBe(peril);
    expect(table.lives).toEqual({ ann: lives, bob: 3 });
  });

  test("the next round clears the picks, and counts them by the new peril player's lives", () => {
    const { view } = gameOf({ ann: 3, bob: 1 }).pickAll().roll(2);
    expect(view).toMatchObject({ round: 2, picksEach: 3, players: [{ picks: [] }, { picks: [] }] });
  });

  test("an eliminated player's peril passes to the next living seat, not the first", () => {
    const table = gameOf({ ann: 3, bob: 1, cy: 3, dee: 3 }, { peril: "bob" }).leave("cy").hit();
    expect(table.peril).toBe("dee");
    expect(table.view.players[1]).toMatchObject({ lives: 0, out: "eliminated" });
  });

  test("from the last seat it passes round to the first", () => {
    expect(gameOf({ ann: 3, bob: 3, cy: 1 }, { peril: "cy" }).hit().peril).toBe("ann");
  });
});
