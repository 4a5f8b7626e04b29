import { describe, expect, test } from "vitest";
import { crowdOf, gameOf, HOST, lobbyOf } from "../../test/support/game.ts";

const START = { type: "start" };
const readiness = (table) => table.view.players.map((player) => player.ready);

describe("seats", () => {
  test("players sit in the order they join, and the owner need not", () => {
    expect(lobbyOf(["cy", "ann", "bob"]).view).toMatchObject({
      players: [{ id: "cy" }, { id: "ann" }, { id: "bob" }],
      ownerId: HOST,
      phase: "lobby",
      game: 1,
      round: 0,
      die: null,
    });
  });

  test("leaving frees the seat, and coming back takes the last one", () => {
    expect(lobbyOf(["ann", "bob"]).leave("ann").join("ann").seated).toEqual(["bob", "ann"]);
  });

  test("two people with one name are two players", () => {
    expect(lobbyOf(["ann", { id: "other", name: "Ann" }]).seated).toEqual(["ann", "other"]);
  });

  test("not even the owner joins a game in progress", () => {
    expect(gameOf({ ann: 3, bob: 3 }).attempt(HOST, { type: "join" }).code).toBe("game_in_progress");
  });

  test.each([{ type: "leave" }, { type: "ready", ready: true }, { type: "roll" }])(
    "a watcher cannot $type",
    (command) => {
      expect(lobbyOf(["ann"]).attempt("cy", command).code).toBe("not_seated");
    },
  );

  test.each([
    { type: "add_bot" },
    { type: "kick", playerId: "bob" },
    { type: "set_rules", rules: { lives: 1 } },
    { type: "reset", what: "game" },
  ])("$type is the owner's alone", (command) => {
    expect(lobbyOf(["ann", "bob"]).attempt("ann", command).code).toBe("not_owner");
  });
});

describe("Start", () => {
  test("the starter is the first seated human, and then the next", () => {
    const table = lobbyOf(["ann", "bot", "bob"]);
    expect(table.view.starterId).toBe("ann");
    expect(table.leave("ann").view.starterId).toBe("bob");
    expect(table.leave("bob").view.starterId).toBeNull();
  });

  test("belongs to the starter or the owner", () => {
    expect(lobbyOf(["ann", "bob"]).ready("ann").attempt("bob", START)).toEqual({
      code: "not_starter",
      reason: "not_starter",
      params: { starter: "Ann" },
      message: "Only Ann or the table's owner can start the game.",
    });
  });

  test("needs two players", () => {
    expect(lobbyOf(["ann"]).attempt("ann", START).code).toBe("too_few_players");
  });

  test("needs every other human to be ready, and names those who are not", () => {
    const table = lobbyOf(["ann", "bob", "bot", "cy"]);
    expect(table.attempt("ann", START)).toEqual({
      code: "not_ready",
      reason: "not_ready",
      params: { names: ["Bob", "Cy"] },
      message: "Waiting for Bob and Cy to be ready.",
    });
    expect(table.ready("bob", "cy").attempt(HOST, START).message).toBe("Waiting for Ann to be ready.");
    expect(table.send("ann", START).view.phase).toBe("picking");
  });

  test("readiness can be taken back", () => {
    const table = lobbyOf(["ann", "bob"]).ready("bob").send("bob", { type: "ready", ready: false });
    expect(table.attempt("ann", START).code).toBe("not_ready");
  });

  test("happens once", () => {
    expect(gameOf({ ann: 3, bob: 3 }).attempt("ann", START).code).toBe("game_in_progress");
  });

  test("gives everyone three lives and draws the first peril player", () => {
    const table = lobbyOf(crowdOf(3)).start("p3");
    expect(table.lives).toEqual({ p1: 3, p2: 3, p3: 3 });
    expect(table.view).toMatchObject({ perilId: "p3", round: 1, waitingFor: ["p3"] });
  });
});

describe("house rules", () => {
  test.each([
    [1, 3],
    [2, 2],
  ])("with lives set to %i, the first round has %i picks each", (lives, picksEach) => {
    const table = lobbyOf(["ann"]).send(HOST, { type: "set_rules", rules: { lives } }).join("bob").start();
    expect(table.lives).toEqual({ ann: lives, bob: lives });
    expect(table.view.picksEach).toBe(picksEach);
  });

  test("a change keeps the other rules and makes every human not ready", () => {
    const table = lobbyOf(["ann", "bot"], { rules: { lives: 2 } }).ready("ann");
    table.send(HOST, { type: "set_rules", rules: { pace: "brisk" } });
    expect(table.view.rules).toMatchObject({ lives: 2, pace: "brisk" });
    expect(readiness(table)).toEqual([false, true]);
  });

  test("they do not change during a game", () => {
    const refusal = gameOf({ ann: 3, bob: 3 }).attempt(HOST, { type: "set_rules", rules: { lives: 1 } });
    expect(refusal.code).toBe("game_in_progress");
  });
});
