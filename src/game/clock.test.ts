import { describe, expect, test } from "vitest";
import { gameOf, HOST, lobbyOf } from "../../test/support/game.ts";

const MINUTE = 60_000;
const warnings = (table) => table.events("warned").map(({ playerId, at, secondsLeft }) => [playerId, at, secondsLeft]);

describe("in a game", () => {
  test("warnings come after 2, 5 and 9 minutes, and elimination after 10", () => {
    const table = gameOf({ ann: 3, bob: 3, cy: 3 }).wait(10 * MINUTE - 1);
    expect(warnings(table)).toEqual([
      ["ann", 2 * MINUTE, 480],
      ["ann", 5 * MINUTE, 300],
      ["ann", 9 * MINUTE, 60],
    ]);
    expect(table.lives.ann).toBe(3);
    table.wait(1);
    expect(table.view).toMatchObject({ round: 2, die: 6, perilId: "bob", deadline: 20 * MINUTE });
    expect(table.view.players[0]).toMatchObject({ lives: 0, out: "timed_out" });
  });

  test("a shorter turn is warned at 20%, 50% and 90% of it, and timing out is a loss", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { turnSeconds: 30 } }).wait(30_000);
    expect(warnings(table).map(([, at]) => at)).toEqual([6000, 15_000, 27_000]);
    expect(table.events("game_ended")[0].results).toEqual([
      { playerId: "ann", won: false },
      { playerId: "bob", won: true },
    ]);
    expect(table.seated).toEqual(["bob"]);
  });

  test("each turn has its own clock, and the roller's starts only when the status ends", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { pace: "classic" } });
    expect(table.wait(1000).pick("ann", [1]).view.deadline).toBe(1000 + 10 * MINUTE);
    expect(table.wait(1000).pick("bob", [2]).view.deadline).toBe(8000 + 10 * MINUTE);
    expect(table.wait(6000).roll(2).view.deadline).toBeNull();
  });

  test("there is none for a bot, or when the rules have none", () => {
    expect(gameOf({ "bot-1": 3, ann: 3 }).view.deadline).toBeNull();
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { turnSeconds: 0 } }).wait(120 * MINUTE);
    expect([table.view.deadline, table.lives.ann, warnings(table)]).toEqual([null, 3, []]);
  });

  test("autoplay picks and rolls for the player, with no nonce", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { turnSeconds: 30, onTimeout: "autoplay" } }).wait(30_000);
    expect(table.events("picked")).toMatchObject([{ playerId: "ann", auto: true }]);
    table.pickAll().wait(30_000);
    expect(table.view.lastRoll).toMatchObject({ round: 1, perilId: "ann", nonces: [] });
  });

  test("picking together, one's pick neither restarts the others' clocks nor shortens their own roll", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { picking: "together" } });
    expect(table.wait(MINUTE).pick("bob", [1]).view.deadline).toBe(10 * MINUTE);
    expect(table.wait(MINUTE).pick("ann", [2]).view.deadline).toBe(12 * MINUTE);
  });

  test("if the last players time out together, nobody wins", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { picking: "together" } }).wait(10 * MINUTE);
    expect(table.events("game_ended")).toMatchObject([{ winnerId: null, results: [{ won: false }, { won: false }] }]);
  });

  test("it stands still for a lock, and restarts", () => {
    const table = gameOf({ ann: 3, bob: 3 })
      .wait(9 * MINUTE)
      .lock()
      .wait(60 * MINUTE);
    expect([table.view.deadline, table.lives.ann]).toEqual([null, 3]);
    expect(table.lock(false).view.deadline).toBe(79 * MINUTE);
  });

  test("it restarts after downtime, warnings included", () => {
    const table = gameOf({ ann: 3, bob: 3 })
      .wait(9 * MINUTE)
      .downFor(3000 * MINUTE)
      .wait(2 * MINUTE);
    expect(table.view.deadline).toBe(3019 * MINUTE);
    expect(warnings(table).at(-1)).toEqual(["ann", 3011 * MINUTE, 480]);
  });

  test("replacing someone's picks does not restart it", () => {
    const table = gameOf({ ann: 3, bob: 3 }).pickAll().wait(MINUTE);
    expect(table.send(HOST, { type: "set_picks", playerId: "ann", numbers: [6] }).view.deadline).toBe(10 * MINUTE);
  });
});

describe("in the lobby", () => {
  const timed = (table) => table.view.lobbyClocks.map(({ playerId }) => playerId);

  test.each([
    [["ann", "bob", "bot"], [], []],
    [["ann", "bot"], ["ann"], []],
    [["ann", "bob"], ["ann"], ["bob"]],
    [["ann", "bob", "cy"], ["bob"], ["cy"]],
    [["bot", "ann", "bob", "cy"], ["bob", "cy"], ["ann"]],
  ])("with %j seated and %j ready, it runs for %j", (seated, ready, waitedFor) => {
    expect(timed(lobbyOf(seated).ready(...ready))).toEqual(waitedFor);
  });

  test("it is always ten minutes, from each player's own start, and unseats with no loss", () => {
    const table = lobbyOf(["ann", "bob"], { rules: { turnSeconds: 5, onTimeout: "autoplay" } }).ready("ann");
    table
      .wait(4 * MINUTE)
      .join("cy")
      .wait(6 * MINUTE);
    expect(table.seated).toEqual(["ann", "cy"]);
    expect(
      warnings(table)
        .filter(([id]) => id === "bob")
        .map(([, at]) => at / MINUTE),
    ).toEqual([2, 5, 9]);
    expect([table.view.deadline, table.events("game_ended")]).toEqual([14 * MINUTE, []]);
  });
});
