import { describe, expect, test } from "vitest";
import { gameOf, HOST, lobbyOf, TestTable } from "../../test/support/game.ts";
import { replay } from "./evolve.ts";
import { releaseSeats } from "./reserved-game.ts";
import { ABANDONED_AFTER } from "./schedule.ts";

const TIMED = { picking: "together", turnSeconds: 10, onTimeout: "autoplay" };
const reserved = (rules = {}, timeouts = { ann: 0, bob: 0 }) =>
  new TestTable().reserve(timeouts, { ...TIMED, ...rules });

describe("reserved seats", () => {
  test("the game starts with no Ready, in place of whoever sat there, despite a lock or approval", () => {
    const table = lobbyOf(["cy", "bot"]).lock().send(HOST, { type: "require_approval", required: true });
    table.reserve({ ann: 0, bob: 0 }, TIMED);
    expect(table.view).toMatchObject({ phase: "picking", locked: false, reservedBy: "NIGHT", rules: TIMED });
    expect(table.seated).toEqual(["ann", "bob"]);
    expect(table.events("game_reset")).toEqual([]);
    expect(replay(table.log)).toEqual(table.state);
  });

  test("a game under way is called off, and its queue waits until the seats are released", () => {
    const table = gameOf({ cy: 3, di: 3 }).queue("ed", "ann").reserve({ ann: 0, bob: 0 });
    expect(table.events("game_reset")).toMatchObject([{ byId: null, reservation: true }]);
    expect(table.state.reservation).toMatchObject({ game: 2, result: null });
    expect([table.finish().seated, table.queued]).toEqual([["ann", "bob"], ["ed"]]);
    expect(table.amend(releaseSeats).seated).toEqual(["ed"]);
  });

  test.each([
    ["cy", { type: "join" }],
    ["cy", { type: "queue" }],
    ["ann", { type: "ready", ready: true }],
    [HOST, { type: "start" }],
    [HOST, { type: "add_bot" }],
    [HOST, { type: "lock", locked: true }],
    [HOST, { type: "set_rules", rules: { turnSeconds: 0 } }],
  ])("%s may not %j, in the game or after it", (actor, command) => {
    const table = reserved();
    expect(table.attempt(actor, command)?.reason).toBe("seats_reserved");
    expect(table.finish().attempt(actor, command)?.reason).toBe("seats_reserved");
  });

  test("the result stays through the lobby and a later reset", () => {
    const table = reserved().finish();
    const { winnerId, placings } = table.state.lastGame;
    table.send(HOST, { type: "reset", what: "game" });
    expect(table.state.reservation.result).toEqual({ winnerId, placings });
  });

  test("a game that is reset has no placings, whatever the game before had", () => {
    const table = reserved().finish().reserve({ ann: 0, bob: 0 }, {}, 2).send(HOST, { type: "reset", what: "game" });
    expect(table.state.reservation).toMatchObject({ number: 2, result: { winnerId: null, placings: [] } });
  });

  test("the table's own rules return after several reservations", () => {
    const table = new TestTable({ rules: { lives: 2 } });
    const usual = table.state.rules;
    table.reserve({ ann: 0, bob: 0 }, TIMED).finish().reserve({ ann: 0, cy: 0 }, { lives: 1 }, 2).amend(releaseSeats);
    expect(table.view).toMatchObject({ phase: "lobby", players: [], reservedBy: null, rules: usual });
  });

  test("a reservation that nobody ends lapses after a day", () => {
    const table = reserved().finish();
    expect(table.wait(ABANDONED_AFTER - 1).view.reservedBy).toBe("NIGHT");
    expect(table.wait(1).view.reservedBy).toBeNull();
  });
});

describe("absence", () => {
  const three = { ann: 0, bob: 0, cy: 0 };
  /** Ann never moves. Bob and Cy pick at once, and no roll costs her a life. */
  function annTimesOut(table) {
    for (const [id, numbers] of [
      ["bob", [1, 2, 3]],
      ["cy", [4, 5, 6]],
    ]) {
      table.pick(id, numbers.slice(0, table.view.picksEach));
    }
    return table.wait(10_000);
  }
  const withBobInPeril = (timeouts) => {
    const table = reserved({}, timeouts);
    table.state = { ...table.state, perilId: "bob" };
    return table;
  };

  test("after two time-outs running the table moves at once, until the player is back", () => {
    const table = annTimesOut(withBobInPeril(three));
    expect(table.view.absent).toEqual([]);
    annTimesOut(table.roll(1));
    expect(table.view.absent).toEqual(["ann"]);
    table.roll(1).wait(0);
    expect(table.view.waitingFor).toEqual(["bob", "cy"]);
    expect(table.events("picked").at(-1)).toMatchObject({ playerId: "ann", auto: true });
    table.amend((draft) => draft.add({ type: "came_back", playerId: "ann" }));
    expect(table.pickAll().roll(1).wait(0).view.waitingFor).toContain("ann");
  });

  test("a move of their own starts the count again", () => {
    const table = withBobInPeril({ ...three, ann: 1 }).pickAll();
    expect(table.state.reservation.timeouts.ann).toBe(0);
  });

  test("the count carries over from the game before, also where a time-out puts a player out", () => {
    const table = reserved({ onTimeout: "eliminate" }, { ann: 1, bob: 0 }).wait(10_000);
    expect(table.state.reservation).toMatchObject({ timeouts: { ann: 2, bob: 1 }, result: { winnerId: null } });
  });

  test("an ordinary table waits every turn", () => {
    const table = lobbyOf(["ann", "bob"], { rules: TIMED }).start().wait(35_000);
    expect(table.view).toMatchObject({ absent: [], deadline: 40_000 });
  });
});
