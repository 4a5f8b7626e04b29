import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST, lobbyOf } from "../../../test/support/game.ts";
import { session, take } from "../../../test/support/game-arbitrary.ts";
import { recordsOf, sampleRecord } from "../../../test/support/records.ts";
import { seatOf } from "../../game/seats.ts";
import { waitingFor } from "../../game/turns.ts";
import { commitmentOf } from "../dice.ts";
import { readRecord } from "./read-record.ts";
import { findMismatch } from "./verify.ts";

const saved = (record) => new TextEncoder().encode(JSON.stringify(record));

/** A generated session may send a command as whoever is awaited. No server takes one from a bot, which has no token. */
const speaksForBot = ({ state }, { actor }) => actor === "awaited" && seatOf(state, waitingFor(state)[0])?.bot;

test("every game that is played verifies, and none does with a value changed or the last roll gone", async () => {
  const seen = new Set();
  const holds = fc.asyncProperty(session, async ({ seats, steps, ...setting }) => {
    const table = lobbyOf(seats, setting);
    for (const step of steps) if (!speaksForBot(table, step)) take(table, step);
    for (const record of recordsOf(table.finish())) {
      expect(await readRecord(saved(record))).toEqual(record);
      expect(findMismatch(record)).toBeUndefined();
      for (const { kind } of record.interruptions) seen.add(kind);
      const last = record.rolls.pop();
      if (!last) continue;
      if (!record.interruptions.some(({ kind }) => kind === "reset")) expect(findMismatch(record)).toBeDefined();
      record.rolls.push({ ...last, value: (last.value % last.die) + 1 });
      expect(findMismatch(record)?.round).toBe(last.round);
    }
  });
  await fc.assert(holds, { seed: 20_250_614, numRuns: 80 });
  expect([...seen].sort()).toEqual(["kicked", "left", "picks_replaced", "reset", "timed_out"]);
}, 30_000);

test("a record that lacks a house rule verifies with that rule's default", async () => {
  const record = sampleRecord({ rules: { lives: 3 } });
  const read = await readRecord(saved({ ...record, rules: { ...record.rules, lives: undefined } }));
  expect([read.rules.lives, findMismatch(read)]).toEqual([3, undefined]);
});

const LAST = sampleRecord().rolls.at(-1).round;
const rivalIn = (roll) => Object.keys(roll.picks).find((id) => id !== roll.perilId && id !== "bot-1");
const credit = (roll, playerId) => roll.nonces.unshift({ playerId, nonce: "x" });
const interruption = (afterRolls, kind, playerId = null) => ({ afterRolls, kind, playerId });
const change = (target, changes) => Object.assign(target, changes);

// The sample's rolls are for rounds 1, 2, 4, 5 and so on.
test.each([
  ["a value", 2, /nonces give/, ({ rolls }) => rolls[1].value++],
  ["the seed", 1, /commitment/, (record) => change(record, { seed: "02".repeat(32) })],
  [
    "the seed and its commitment",
    1,
    /seed/,
    (r) => change(r, { seed: "02".repeat(32), commitment: commitmentOf("02".repeat(32)) }),
  ],
  ["the first peril", 1, /in peril first/, (record) => change(record, { firstPerilId: "eve" })],
  [
    "an outcome",
    4,
    /record says/,
    ({ rolls }) => change(rolls[2], { outcome: rolls[2].outcome === "no_shield" ? "plot_twist" : "no_shield" }),
  ],
  ["the winner", LAST, /winner.*Cy/, (record) => change(record, { winnerId: "cy" })],
  ["nobody as the winner", LAST, /says nobody/, (record) => change(record, { winnerId: null })],
  ["no first roll", 1, /missing/, ({ rolls, interruptions }) => [rolls.shift(), interruptions[0].afterRolls--]],
  ["no middle roll", 5, /missing/, ({ rolls }) => rolls.splice(3, 1)],
  ["no roll after a void round", 4, /missing/, ({ rolls }) => rolls.splice(2, 1)],
  ["no last roll", LAST, /missing/, ({ rolls }) => rolls.pop()],
  ["a roll after the end", LAST + 1, /had ended/, ({ rolls }) => rolls.push({ ...rolls.at(-1), round: LAST + 1 })],
  ["a roll twice", 4, /already played/, ({ rolls }) => rolls.splice(2, 0, rolls[2])],
  ["a roll in a void round", 3, /void/, ({ rolls }) => rolls[2].round--],
  ["the die", 1, /d12.*d20/, ({ rolls }) => change(rolls[0], { die: 20 })],
  ["the roller", 2, /was in peril/, ({ rolls }) => change(rolls[1], { perilId: rivalIn(rolls[1]) })],
  ["a pick too many", 1, /one number/, ({ rolls }) => rolls[0].picks.ann.push(12)],
  ["a pick off the die", 1, /1 to 12/, ({ rolls }) => change(rolls[0].picks, { ann: [13] })],
  ["a shared pick", 1, /got/, ({ rolls }) => change(rolls[0].picks, { ann: rolls[0].picks.bob })],
  ["picks by someone who left", 4, /Cy has picks/, ({ rolls }) => change(rolls[2].picks, { cy: [12] })],
  ["a nonce", 2, /nonces give/, ({ rolls }) => change(rolls[1].nonces[0], { nonce: "other" })],
  ["a bot's nonce", 2, /Cog, who is a bot/, ({ rolls }) => change(rolls[1].nonces[0], { playerId: "bot-1" })],
  ["a stranger's nonce", 2, /unknown player/, ({ rolls }) => credit(rolls[1], "eve")],
  ["a nonce from someone who left", 4, /Cy, who was not/, ({ rolls }) => credit(rolls[2], "cy")],
  ["a rival's second nonce", 1, /more nonces/, ({ rolls }) => credit(rolls[0], rivalIn(rolls[0]))],
  ["the roller's third nonce", 1, /more nonces/, ({ rolls }) => credit(rolls[0], rolls[0].perilId)],
  ["nonces out of turn", 1, /order/, ({ rolls: [{ nonces }] }) => nonces.unshift(...nonces.splice(1, 1))],
  ["no departure", 3, /missing/, ({ interruptions }) => interruptions.pop()],
  [
    "a bot that timed out",
    3,
    /bots never/,
    ({ interruptions }) => change(interruptions[0], { kind: "timed_out", playerId: "bot-1" }),
  ],
  ["leaving twice", 3, /not in the game/, ({ interruptions }) => interruptions.push(interruptions[0])],
  ["a reset half-way", 5, /goes on/, ({ interruptions }) => interruptions.push(interruption(3, "reset"))],
  ["a reset after the end", LAST + 1, /had ended/, (r) => r.interruptions.push(interruption(r.rolls.length, "reset"))],
  ["a misplaced departure", LAST + 1, /out of order/, (r) => r.interruptions.push(interruption(1, "left", "ann"))],
])("tampering is found: %s", (_what, round, problem, tamper) => {
  const record = sampleRecord();
  tamper(record);
  expect(findMismatch(record)).toEqual({ round, problem: expect.stringMatching(problem) });
});

test("when the last players time out together, nobody has won", () => {
  const rules = { picking: "together", turnSeconds: 2 } as const;
  const [record] = recordsOf(lobbyOf(["ann", "bob"], { rules }).start().wait(2000));
  expect(record.winnerId).toBeNull();
  expect(findMismatch(record)).toBeUndefined();
  expect(findMismatch({ ...record, winnerId: "bob" })?.round).toBe(1);
  expect(findMismatch({ ...record, rules: { ...record.rules, turnSeconds: 0 } })?.problem).toMatch(/house rules/);
});

test("a departure in a reveal voids no round", () => {
  const table = lobbyOf(["ann", "bob", "cy"], { rules: { pace: "brisk" } }).start();
  const [record] = recordsOf(table.wait(3000).pickAll().roll().leave("cy").finish());
  expect(record.rolls[1].round).toBe(2);
  expect(findMismatch(record)).toBeUndefined();
});

test("a reset game has no winner", () => {
  const [record] = recordsOf(
    lobbyOf(["ann", "bob"]).start().pickAll().roll().send(HOST, { type: "reset", what: "game" }),
  );
  expect(findMismatch(record)).toBeUndefined();
  expect(findMismatch({ ...record, winnerId: "ann" })).toEqual({
    round: 2,
    problem: expect.stringMatching(/nobody.*Ann/),
  });
});
