import { expect, test } from "vitest";
import { gameOf, HOST, seedOf } from "../../test/support/game.ts";
import { depart } from "./departure.ts";
import { Draft } from "./draft.ts";

const CLASSIC = { rules: { pace: "classic" } };

test("leaving puts a player out and starts the round again, under the next number and on the die that now fits", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).pick("ann", [12]).leave("cy");
  expect(table.view).toMatchObject({ round: 2, die: 6, perilId: "ann", waitingFor: ["ann"] });
  expect(table.view.players).toMatchObject([{ picks: [] }, { picks: [] }, { lives: 0, out: "left" }]);
});

test("a void round takes its nonces with it", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).send("ann", { type: "pick", numbers: [1], nonce: "ab" });
  expect(table.leave("cy").view.nonces).toEqual([]);
});

test("a peril player who is kicked passes the peril to the next living seat", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 1 }, { peril: "bob" }).kick("bob");
  expect(table.view).toMatchObject({ perilId: "cy", picksEach: 3, players: [{}, { out: "kicked" }, {}] });
});

test("a round that has been rolled stands, and its reveal runs its course", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }, CLASSIC).wait(8000).hit().leave("ann");
  expect(table.view).toMatchObject({ phase: "reveal", round: 1, status: { kind: "direct_hit", until: 16_000 } });
  expect(table.wait(2000).view).toMatchObject({ phase: "picking", round: 2, die: 6, perilId: "bob" });
});

test("a lone survivor wins by default, which cuts a status short", () => {
  const { view } = gameOf({ ann: 3, bob: 3 }, CLASSIC).wait(1000).leave("ann");
  expect(view).toMatchObject({ phase: "finished", status: { kind: "victory", until: 9000 } });
  expect(view.lastGame).toMatchObject({ winnerId: "bob", byDefault: true });
});

test("if the last players time out together, nobody wins and both lose", () => {
  const { state } = gameOf({ ann: 3, bob: 3 });
  const draft = new Draft(state, { now: 0, dice: { seed: () => seedOf(1) } });
  depart(draft, ["ann", "bob"], "timed_out");
  expect(draft.facts.at(-1)).toMatchObject({ winnerId: null, results: [{ won: false }, { won: false }] });
});

test("someone who is already out only gives up the seat", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 3 }).hit().pick("bob", [4]).leave("ann");
  expect(table.view).toMatchObject({ round: 2, players: [{ out: "eliminated" }, { picks: [4] }, {}] });
  expect(table.finish().seated).toEqual(["bob", "cy"]);
});

test("a winner who leaves has still won", () => {
  const table = gameOf({ ann: 1, bob: 3 }, CLASSIC).wait(8000).hit().leave("bob").wait(8000);
  expect(table.seated).toEqual(["ann"]);
  expect(table.view.lastGame).toMatchObject({ winnerId: "bob", winnerName: "Bob" });
});

test("someone who left cannot act, be kicked or come back until the lobby", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }).leave("cy");
  expect(table.attempt("cy", { type: "leave" }).code).toBe("not_seated");
  expect(table.attempt(HOST, { type: "kick", playerId: "cy" }).code).toBe("not_seated");
  expect(table.attempt("cy", { type: "join" }).code).toBe("game_in_progress");
  expect(table.finish().join("cy").seated).toEqual(["ann", "bob", "cy"]);
});
