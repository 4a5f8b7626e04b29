import { describe, expect, test } from "vitest";
import { gameOf, HOST, lobbyOf, seedOf } from "../../test/support/game.ts";

const DAY = 86_400_000;
const RESET = { type: "reset", what: "game" };

const resultsOf = (table) =>
  Object.fromEntries(
    table.events("game_ended").flatMap(({ results }) => results.map((row) => [row.playerId, row.won ? "win" : "loss"])),
  );

describe("a victory", () => {
  test("is settled together with the deciding roll, seed and all", () => {
    const table = gameOf({ ann: 1, bob: 3 }, { rules: { pace: "classic" } })
      .wait(8000)
      .hit();
    expect(table.log.slice(-2)).toMatchObject([
      { type: "rolled", lives: 0 },
      { type: "game_ended", winnerId: "bob", byDefault: false, seed: seedOf(1) },
    ]);
    expect(table.wait(7999).view).toMatchObject({ phase: "finished", perilId: null, waitingFor: [] });
    expect(table.wait(1).view.phase).toBe("lobby");
  });

  test("leads to a lobby of those who stayed, with a new seed and the humans not ready", () => {
    const table = gameOf({ ann: 1, bob: 3, cy: 3, "bot-1": 3 });
    const { commitment } = table.view;
    expect(table.leave("cy").finish().view).toMatchObject({ game: 2, round: 0, lastGame: { number: 1 } });
    expect(table.view.commitment).not.toBe(commitment);
    expect(table.view.players).toMatchObject([
      { id: "ann", ready: false, lives: 3, out: null, picks: [] },
      { id: "bob", ready: false, lives: 3, out: null, picks: [] },
      { id: "bot-1", ready: true, lives: 3, out: null, picks: [] },
    ]);
  });
});

describe("results for the leaderboard", () => {
  test("the winner wins, the eliminated and those who left lose, and the kicked do neither", () => {
    const table = gameOf({ ann: 1, bob: 3, cy: 3, dee: 3 }).leave("cy").kick("dee").hit();
    expect(resultsOf(table)).toEqual({ ann: "loss", bob: "win", cy: "loss" });
  });

  test("a win by default is a win", () => {
    expect(resultsOf(gameOf({ ann: 3, bob: 3 }).leave("ann"))).toEqual({ ann: "loss", bob: "win" });
  });

  test.each(["leave", "kick"])("an elimination is one loss, with a %s after it too", (go) => {
    const table = gameOf({ ann: 1, bob: 1, cy: 3 }).hit()[go]("ann").hit();
    expect(table.events("game_ended")[0].results.filter((row) => row.playerId === "ann")).toEqual([
      { playerId: "ann", won: false },
    ]);
  });

  test("bots are not listed", () => {
    expect(resultsOf(gameOf({ ann: 1, "bot-1": 3 }).hit())).toEqual({ ann: "loss" });
  });

  test("a game that is reset counts for nobody, even those already out", () => {
    expect(resultsOf(gameOf({ ann: 1, bob: 3, cy: 3 }).hit().send(HOST, RESET))).toEqual({});
  });
});

describe("a reset", () => {
  test("during a game empties the seats, publishes the seed and moves on to the next game", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { pace: "classic" } }).send(HOST, RESET);
    expect(table.view).toMatchObject({ phase: "lobby", game: 2, players: [], status: { kind: "title", until: null } });
    expect(table.events("game_reset")).toMatchObject([{ game: 1, seed: seedOf(1), byId: HOST }]);
  });

  test("in the lobby keeps the game's number and its seed secret", () => {
    const table = lobbyOf(["ann"]).send(HOST, RESET);
    expect(table.view).toMatchObject({ game: 1, players: [] });
    expect(table.events("game_reset")).toMatchObject([{ seed: null }]);
  });

  test.each(["turns", "together"])("comes by itself a day after anyone last acted, picking %s", (picking) => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { picking, turnSeconds: 0 } })
      .wait(5000)
      .pick("ann", [1]);
    expect(table.wait(DAY - 1).view.phase).toBe("picking");
    expect(table.wait(1).events("game_reset")).toMatchObject([{ byId: null, seed: seedOf(1) }]);
  });

  test("does not follow a roll made in the day's last second", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { pace: "classic", turnSeconds: 0 } }).pickAll();
    expect(
      table
        .wait(DAY - 1)
        .roll(1)
        .wait(2000).view,
    ).toMatchObject({ game: 1, round: 2 });
  });
});
