import { describe, expect, test } from "vitest";
import { gameOf, HOST, lobbyOf, seedOf } from "../../test/support/game.ts";
import { recordOf } from "../records/game-record.ts";

const refusal = (table, actor, command) => table.attempt(actor, command)?.code;
const record = (table) => recordOf("", table.log.slice(table.events("game_started")[0].seq - 1));

describe.each([
  { type: "reset", what: "game" },
  { type: "reset", what: "all" },
  { type: "kick", playerId: "bob" },
  { type: "kick", playerId: "bob", ban: true },
  { type: "lock", locked: true },
  { type: "restart_clocks" },
  { type: "rename_table", name: "Late" },
] as const)("a host's %j is refused as stale", (command) => {
  test("if it was sent from the lobby of the game that has since started", () => {
    const table = lobbyOf(["ann", "bob"]).start();
    expect(refusal(table, HOST, { ...command, game: 1, round: 0 })).toBe("stale_round");
  });

  test("if it was sent in an earlier game, but not if in an earlier round", () => {
    const table = lobbyOf(["ann", "bob"]).start().finish().start().hit();
    expect(refusal(table, HOST, { ...command, game: 1 })).toBe("stale_round");
    expect(refusal(table, HOST, { ...command, game: 2 })).toBeUndefined();
  });
});

test("reactions are allowed until a host switches them off", () => {
  const table = lobbyOf(["ann"]);
  const command = { type: "allow_reactions", allowed: false } as const;
  expect([refusal(table, "ann", command), table.view.reactionsAllowed]).toEqual(["not_owner", true]);
  expect(table.send(HOST, command).view.reactionsAllowed).toBe(false);
});

describe("a lock", () => {
  test("stops everyone but the hosts, who are told why and can still leave with no loss", () => {
    const table = gameOf({ ann: 3, bob: 3 }).lock();
    expect(refusal(table, "ann", { type: "pick", numbers: [1] })).toBe("locked");
    expect(table.leave("ann").events("game_ended")[0].results).toEqual([{ playerId: "bob", won: true }]);
    expect(refusal(table, "cy", { type: "join" })).toBe("locked");
    expect(table.join(HOST).seated).toEqual(["bob", HOST]);
    expect(record(table).locks).toEqual([{ afterRolls: 0, locked: true }]);
  });

  test("lets bots play on, and outlasts a reset", () => {
    const table = gameOf({ "bot-1": 3, "bot-2": 3 }).lock().wait(1);
    expect(table.view.lastGame.number).toBe(1);
    expect(table.send(HOST, { type: "reset", what: "all" }).view.locked).toBe(true);
  });
});

describe("Manage Picks", () => {
  const replace = (playerId, numbers) => ({ type: "set_picks", playerId, numbers });

  test("the roll uses the new picks, and the record says that they were replaced", () => {
    const table = gameOf({ ann: 2, bob: 3 })
      .pickAll()
      .send(HOST, replace("bob", [4, 6]))
      .roll(6);
    expect(table.view.lastRoll).toMatchObject({ outcome: "plot_twist", picks: { ann: [1, 2], bob: [4, 6] } });
    expect(record(table).interruptions).toEqual([{ afterRolls: 0, kind: "picks_replaced", playerId: "bob" }]);
  });

  test.each([
    ["bob", [5], "wrong_count"],
    ["bob", [5, 5], "wrong_count"],
    ["bob", [5, 13], "out_of_range"],
    ["bob", [5, 1], "number_taken"],
    ["cy", [7, 8], "not_your_turn"],
    ["dee", [7, 8], "not_seated"],
  ])("%s's picks cannot become %j: %s", (id, numbers, code) => {
    const table = gameOf({ ann: 2, bob: 3, cy: 3 }).pick("ann", [1, 2]).pick("bob", [3, 4]);
    expect(refusal(table, HOST, replace(id, numbers))).toBe(code);
  });

  test("it is too late once the die is rolled", () => {
    const table = gameOf({ ann: 3, bob: 3 }, { rules: { pace: "brisk" } })
      .pickAll()
      .wait(3000)
      .roll(6);
    expect(refusal(table, HOST, replace("bob", [6]))).toBe("not_your_turn");
  });
});

describe("bans", () => {
  test("a banned player cannot come back until unbanned, even after a reset", () => {
    const table = lobbyOf(["ann"]).send(HOST, { type: "kick", playerId: "ann", ban: true });
    table.send(HOST, { type: "reset", what: "all" });
    expect(refusal(table, "ann", { type: "join" })).toBe("banned");
    expect(table.send(HOST, { type: "unban", playerId: "ann" }).join("ann").seated).toEqual(["ann"]);
  });

  test("someone who has already left can be banned, and the owner cannot", () => {
    const table = lobbyOf([HOST]).send(HOST, { type: "kick", playerId: "ann", ban: true });
    expect(table.view.banned).toEqual([{ id: "ann", name: "Ann" }]);
    expect(refusal(table, HOST, { type: "kick", playerId: HOST, ban: true })).toBe("invalid");
  });
});

describe("co-hosts", () => {
  const name = (playerId, cohost = true) => ({ type: "set_cohost", playerId, cohost });

  test("have every power but naming co-hosts and wiping the leaderboard", () => {
    const table = lobbyOf(["ann", "bob"]).send(HOST, name("ann")).send(HOST, name("bob"));
    const denied = [name("cy"), { type: "reset", what: "leaderboard" }, { type: "reset", what: "all" }];
    for (const command of [...denied, { type: "kick", playerId: "bob", ban: true }]) {
      expect(refusal(table, "ann", command)).toBe("not_owner");
    }
    table.send("ann", { type: "lock", locked: true }).send("ann", { type: "reset", what: "game" });
    expect(table.send("ann", { type: "add_bot" }).seated).toEqual(["bot-1"]);
  });

  test("lose their powers when removed or banned", () => {
    for (const command of [name("ann", false), { type: "kick", playerId: "ann", ban: true }]) {
      const table = lobbyOf(["ann"]).send(HOST, name("ann")).send(HOST, command);
      expect(refusal(table, "ann", { type: "add_bot" })).toBe("not_owner");
    }
  });
});

test("resetting the leaderboard leaves the game alone, and resetting both publishes its seed", () => {
  const table = gameOf({ ann: 3, bob: 3 }).send(HOST, { type: "reset", what: "leaderboard" });
  expect(table.view).toMatchObject({ phase: "picking", game: 1 });
  table.send(HOST, { type: "reset", what: "all" });
  expect(table.view).toMatchObject({ phase: "lobby", game: 2, players: [] });
  expect(record(table)).toMatchObject({ seed: seedOf(1), winnerId: null });
});

test("only a real change of house rules makes everyone not ready", () => {
  const table = lobbyOf(["ann"])
    .ready("ann")
    .send(HOST, { type: "set_rules", rules: { lives: 3 } });
  expect(table.view.players[0].ready).toBe(true);
  expect(table.send(HOST, { type: "set_rules", rules: { turnSeconds: 30 } }).view.players[0].ready).toBe(false);
});

test("whoever loses a race for a number is told who got it", () => {
  const table = gameOf({ ann: 2, bob: 3 }, { rules: { picking: "together" } }).pick("bob", [3, 4]);
  expect(table.attempt("ann", { type: "pick", numbers: [1, 4] })).toEqual({
    code: "number_taken",
    reason: "number_taken",
    params: { taken: [{ name: "Bob", number: 4 }] },
    message: "Bob got 4 first. Pick another number.",
  });
});
