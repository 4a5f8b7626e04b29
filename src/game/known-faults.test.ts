// Each of these went wrong for players of the Second Life game.
import { expect, test } from "vitest";
import { crowdOf, gameOf, HOST, lobbyOf } from "../../test/support/game.ts";

test.each([5, 6])("a rival's second or third number is a Plot Twist: %i", (face) => {
  const table = gameOf({ ann: 1, bob: 3 }, { peril: "ann" }).pick("ann", [1, 2, 3]).pick("bob", [4, 5, 6]).roll(face);
  expect(table.peril).toBe("bob");
  expect(table.lives).toEqual({ ann: 1, bob: 3 });
});

test("picks are never made on one die and rolled on another", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).pick("ann", [10]).pick("bob", [11]).pick("cy", [12]).leave("cy");
  expect(table.attempt("ann", { type: "roll" }).code).toBe("not_your_turn");
  expect(table.attempt("ann", { type: "pick", numbers: [10] }).code).toBe("out_of_range");
  expect(table.pickAll().roll().view.lastRoll).toMatchObject({ die: 6, picks: { ann: [1], bob: [2] } });
});

test("joining twice gives one seat", () => {
  const table = lobbyOf(["ann"]);
  expect(table.attempt("ann", { type: "join" }).code).toBe("already_seated");
  expect(table.seated).toEqual(["ann"]);
});

test("an eleventh player gets no seat", () => {
  expect(lobbyOf(crowdOf(10)).attempt("ann", { type: "join" }).code).toBe("table_full");
});

test("a join just after Start is refused", () => {
  const table = lobbyOf(["ann", "bob"]).start();
  expect(table.attempt("cy", { type: "join" }).code).toBe("game_in_progress");
  expect(table.attempt(HOST, { type: "add_bot" }).code).toBe("game_in_progress");
});

test("a bot never takes a held number, even when only three are free", () => {
  for (let seedVariant = 0; seedVariant < 20; seedVariant++) {
    const table = gameOf({ ann: 1, "bot-1": 3 }, { seedVariant }).pick("ann", [1, 3, 5]).wait(0);
    expect(table.view.players[1].picks.toSorted()).toEqual([2, 4, 6]);
  }
});

test("the game does not hang when the picker leaves", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).pick("ann", [1]).leave("bob");
  expect(table.view.waitingFor).toEqual(["ann"]);
  expect(table.finish().events("game_ended")).toMatchObject([{ byDefault: false }]);
});

test("the game does not hang when the peril player leaves", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).pickAll().leave("ann");
  expect(table.view).toMatchObject({ phase: "picking", perilId: "bob", waitingFor: ["bob"] });
  expect(table.finish().events("game_ended")).toMatchObject([{ byDefault: false }]);
});

test("an elimination does not set off endless updates", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 3 }, { rules: { pace: "classic" } })
    .wait(8000)
    .hit();
  const told = table.log.length;
  expect(
    table
      .wait(60_000)
      .log.slice(told)
      .map(({ type }) => type),
  ).toEqual(["round_opened", "status_ended"]);
});

test("a stale prompt does not act in a later round, or a later game", () => {
  const prompt = { type: "pick", numbers: [3], game: 1, round: 1 };
  const table = gameOf({ ann: 3, bob: 3 }).pickAll().roll(2).pick("bob", [1]);
  expect(table.attempt("ann", prompt).code).toBe("stale_round");
  expect(table.finish().start("ann").attempt("ann", prompt).code).toBe("stale_round");
  expect(table.attempt("ann", { ...prompt, game: 2 })).toBeUndefined();
});

test('a human named "Bottle" is not played as a bot', () => {
  const table = lobbyOf(["bottle", { id: "human", name: "Bot" }])
    .start("bottle")
    .wait(60_000);
  expect(table.view).toMatchObject({
    waitingFor: ["bottle"],
    players: [{ name: "Bottle", bot: false }, { bot: false }],
  });
  expect(table.pick("bottle", [1]).wait(60_000).view.waitingFor).toEqual(["human"]);
});

test("a guest can start though a bot sat down first", () => {
  expect(lobbyOf(["bot", "ann"]).send("ann", { type: "start" }).view.phase).toBe("picking");
});
