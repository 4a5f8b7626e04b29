import { expect, test } from "vitest";
import { moveIn } from "../../../test/support/client.ts";
import { HOST, lobbyOf, seedOf, type TestTable } from "../../../test/support/game.ts";
import type { Command } from "../../game/commands.ts";
import { commitmentOf } from "../dice.ts";
import { type GameRecord, recordOf } from "../game-record.ts";
import { verdictOn } from "./verdict.ts";
import { addMove, addView, lastEnded } from "./witnessed-game.ts";

/** Ann's device, which watches from now on and puts a nonce on each of her moves. */
function annAt(table: TestTable) {
  let games = addView([], table.view);
  const ann = {
    away: false,
    send(command: Command) {
      const sentAt = table.view;
      table.send("ann", command);
      games = addMove(games, sentAt, "ann", command);
    },
    playOn() {
      const { waitingFor, seq } = table.view;
      if (waitingFor[0] !== "ann") table.playOn();
      else ann.send({ ...moveIn(table.view), nonce: `n${seq}` });
    },
    finish() {
      while (table.view.phase !== "lobby") ann.playOn();
      const events = table.log.slice(table.log.findIndex(({ type }) => type === "game_started"));
      const record = structuredClone(recordOf(table.events("table_opened")[0].commitment, events));
      return { record, seen: JSON.parse(JSON.stringify(lastEnded(games, table.view))) };
    },
  };
  table.onChange = ({ events }) => {
    if (!ann.away) games = addView(games, table.view, events);
  };
  return ann;
}

function started(seedVariant = 0, mode = "classic") {
  const table = lobbyOf(["ann", "bob", "bot"], { seedVariant, rules: { mode } }).ready("bob");
  const ann = annAt(table);
  ann.send({ type: "start", nonce: "go" });
  return { table, ann };
}

test.each([0, 1, 2, 3, 4, 5])("an honest game verifies whole: seedVariant %i", (seedVariant) => {
  const { record, seen } = started(seedVariant).ann.finish();
  expect(verdictOn(record, seen)).toMatchObject({ kind: "verified", saw: "all", rollsSeen: record.rolls.length });
});

test.each<[string, (table: TestTable) => unknown]>([
  ["a departure", (table) => table.leave("bob")],
  ["a reset", (table) => table.send(HOST, { type: "reset", what: "game" })],
  ["replaced picks", (table) => table.send(HOST, { type: "set_picks", playerId: "ann", numbers: [12] })],
])("%s after her pick is no mismatch", (_, interrupt) => {
  const { table, ann } = started(1);
  while (table.view.players[0].picks.length === 0) ann.playOn();
  interrupt(table);
  const { record, seen } = ann.finish();
  expect(verdictOn(record, seen)).toMatchObject({ kind: "verified", saw: "all" });
});

test("a device that was away, or came late, says so", () => {
  const { table, ann } = started();
  ann.away = true;
  while (table.view.round < 3) ann.playOn();
  ann.away = false;
  const { record, seen } = ann.finish();
  expect(verdictOn(record, seen)).toMatchObject({ kind: "verified", saw: "part" });
  const late = annAt(lobbyOf(["ann", "bob"]).start()).finish();
  expect(verdictOn(late.record, late.seen)).toMatchObject({ kind: "verified", saw: "late" });
});

test("the first commitment seen for a game is kept", () => {
  const { view } = lobbyOf(["ann"]);
  expect(addView(addView([], view), { ...view, commitment: "other" })).toMatchObject([{ commitment: view.commitment }]);
});

const OTHER = { seed: seedOf(9), commitment: commitmentOf(seedOf(9)) };

test.each<[RegExp, (record: GameRecord) => unknown]>([
  [/^Before round 1: the commitment is not what the seed/, (record) => Object.assign(record, { seed: OTHER.seed })],
  [/^Before round 1: the commitment is not what this page/, (record) => Object.assign(record, OTHER)],
  [/^Before round 1: the nonce is not yours/, (record) => Object.assign(record, { startNonce: "" })],
  [/^Before round 1: the start/, (record) => Object.assign(record, { firstPerilId: "nobody" })],
  [/^Round 2: the roll is not what this page/, ({ rolls }) => rolls[1].value++],
  [/^Round 2: the roll is not what this page/, ({ rolls }) => Object.assign(rolls[1].picks, { bob: [] })],
  [/^Round 2: your picks/, ({ rolls }) => Object.assign(rolls[1].picks, { ann: [] })],
  [/^Round 2: your nonce/, ({ rolls }) => Object.assign(rolls[1].nonces[0], { playerId: "bob" })],
  [/^Round 2: the roll is missing/, ({ rolls }) => rolls.splice(1, 1)],
  [/^Round 2: the roll is out of order/, ({ rolls }) => rolls.splice(1, 0, rolls[1])],
  [/^After round \d+: the winner/, (record) => Object.assign(record, { winnerId: null })],
  [/malformed/, (record) => Object.assign(record, { rolls: null })],
])("a doctored record is caught: %s", (problem, doctor) => {
  const { record, seen } = started().ann.finish();
  doctor(record);
  expect(verdictOn(record, seen)).toEqual({ kind: "mismatch", problem: expect.stringMatching(problem) });
});

test.each<[RegExp, object]>([
  [/the roll is not what the seed/, { value: 99 }],
  [/the roll is not what the seed/, { die: 0 }],
  [/the outcome/, { outcome: "other" }],
  [/no human/, { nonces: [{ playerId: "bot-1", nonce: "x" }] }],
])("a roll that nobody saw is still worked out again: %s", (problem, change) => {
  const { record, seen } = started().ann.finish();
  Object.assign(record.rolls[0], change);
  const blind = { ...seen, rolls: {}, nonces: {}, moves: [] };
  expect(verdictOn(record, blind)).toEqual({ kind: "mismatch", problem: expect.stringMatching(problem) });
});

test("an accepted nonce must be there, even if the server never showed it", () => {
  const { record, seen } = started().ann.finish();
  seen.moves.push({ round: 1, playerId: "ann", nonce: "dropped" });
  expect(verdictOn(record, seen)).toEqual({ kind: "mismatch", problem: "Round 1: your nonce is missing." });
});

test("in Vendetta an honest game verifies, and one in which her gift went to someone else does not", () => {
  const { record, seen } = started(1, "vendetta").ann.finish();
  expect(verdictOn(record, seen)).toMatchObject({ kind: "verified", saw: "all" });
  const gift = record.rolls[0].gifts.ann;
  gift.targetId = gift.targetId === "bob" ? "bot-1" : "bob";
  expect(verdictOn(record, { ...seen, rolls: {} }).problem).toBe("Round 1: your picks were changed.");
});
