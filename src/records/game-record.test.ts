import { expect, test } from "vitest";
import { HOST, lobbyOf, seedOf } from "../../test/support/game.ts";
import { commitmentOf, draw } from "./dice.ts";
import { recordOf } from "./game-record.ts";

const COMMITMENT = commitmentOf(seedOf(1));
const firstRecord = ({ log }) => recordOf(COMMITMENT, log.slice(log.findIndex(({ type }) => type === "game_started")));

test("a record tells a whole game", () => {
  const table = lobbyOf(["ann", "bob"], { rules: { lives: 1 } }).ready("bob");
  table.send("ann", { type: "start", nonce: "go" }, 2).send("bob", { type: "pick", numbers: [4, 5, 6], nonce: "ab" });
  table.pick("ann", [1, 2, 3]).send("bob", { type: "roll", nonce: "cd" }, 5);
  expect(firstRecord(table)).toEqual({
    number: 1,
    rules: { mode: "classic", lives: 1, pace: "instant", picking: "turns", turnSeconds: 600, onTimeout: "eliminate" },
    players: [
      { id: "ann", name: "Ann", bot: false },
      { id: "bob", name: "Bob", bot: false },
    ],
    commitment: COMMITMENT,
    seed: seedOf(1),
    startNonce: "go",
    firstPerilId: "bob",
    rolls: [
      {
        round: 1,
        die: 6,
        perilId: "bob",
        picks: { ann: [1, 2, 3], bob: [4, 5, 6] },
        nonces: [
          { playerId: "bob", nonce: "ab" },
          { playerId: "bob", nonce: "cd" },
        ],
        value: 5,
        outcome: "direct_hit",
      },
    ],
    interruptions: [],
    locks: [],
    winnerId: "ann",
    placings: [
      { playerId: "ann", place: 1 },
      { playerId: "bob", place: 2 },
    ],
  });
});

test("the seed is nowhere to be seen until the game ends", () => {
  const table = lobbyOf(["ann", "bob"]).start().hit();
  expect(firstRecord(table)).toMatchObject({ seed: null, winnerId: null, rolls: [{ round: 1 }] });
  expect(JSON.stringify([table.log, table.state])).not.toContain(seedOf(1));
  expect(firstRecord(table.finish()).seed).toBe(seedOf(1));
});

test("every roll can be worked out again from the record alone", () => {
  const { seed, rolls } = firstRecord(lobbyOf(["ann", "bot", "bob"]).start().finish());
  expect(rolls.length).toBeGreaterThan(5);
  expect(rolls.map(({ round, die }) => draw(seed, `roll:${round}:`, die))).toEqual(rolls.map(({ value }) => value));
});

test("departures are placed among the rolls, and void rounds leave gaps", () => {
  const record = firstRecord(lobbyOf(["ann", "bob", "cy", "dee"]).start("ann").leave("dee").hit().kick("cy").hit());
  expect(record.rolls.map(({ round }) => round)).toEqual([2, 4]);
  expect(record.interruptions).toEqual([
    { afterRolls: 0, kind: "left", playerId: "dee" },
    { afterRolls: 1, kind: "kicked", playerId: "cy" },
  ]);
});

test("giving up a seat when already out interrupts nothing", () => {
  const table = lobbyOf(["ann", "bob", "cy"], { rules: { lives: 1 } })
    .start("ann")
    .hit()
    .leave("ann");
  expect(firstRecord(table).interruptions).toEqual([]);
});

test("a reset ends the record with its seed and no winner", () => {
  const table = lobbyOf(["ann", "bob"]).start().hit().send(HOST, { type: "reset", what: "game" });
  expect(firstRecord(table)).toMatchObject({
    seed: seedOf(1),
    winnerId: null,
    interruptions: [{ afterRolls: 1, kind: "reset", playerId: null }],
  });
});

test("nothing after the end gets into it", () => {
  const table = lobbyOf(["ann", "bob"]).start().finish();
  const record = firstRecord(table);
  expect(firstRecord(table.start().hit().send(HOST, { type: "reset", what: "game" }))).toEqual(record);
});
