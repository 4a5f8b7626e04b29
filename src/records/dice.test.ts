import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { crowdOf, lobbyOf } from "../../test/support/game.ts";
import { commitmentOf, draw } from "./dice.ts";

const SEED = "01".repeat(32);

test("the published vector", () => {
  expect(commitmentOf(SEED)).toBe("72cd6e8422c407fb6d098690f1130b7ded7ec2f7f5e1d30bd9d521f015363793");
  expect(draw(SEED, "first:", 4)).toBe(1);
  expect(draw(SEED, "roll:7:ab,cd", 30)).toBe(12);
});

test("values past the last whole multiple of the sides are passed over", () => {
  // With this many sides nearly half of all values are, where a d30 passes over four in a billion.
  const sides = 2 ** 31 + 1;
  const word = (message) => createHmac("sha256", Buffer.from(SEED, "hex")).update(message).digest().readUInt32BE(0);
  const label = crowdOf(50).find((label) => word(`${label}:0`) >= sides && word(`${label}:1`) < sides);
  expect(draw(SEED, label, sides)).toBe(word(`${label}:1`) + 1);
});

test.each(["a", "b", "c", "d"])("the first peril seat is drawn with the start's nonce: %s", (nonce) => {
  const table = lobbyOf(crowdOf(10))
    .ready(...crowdOf(10))
    .send("p1", { type: "start", nonce });
  expect(table.peril).toBe(`p${draw(SEED, `first:${nonce}`, 10)}`);
});

test("a roll is drawn with its round and that round's nonces, in the order accepted", () => {
  const table = lobbyOf(crowdOf(10)).start("p1");
  for (let round = 1; round < 7; round++) table.pickAll().roll(2);
  table
    .send("p7", { type: "pick", numbers: [1], nonce: "ab" })
    .pickAll()
    .send("p7", { type: "roll", nonce: "cd" });
  expect(table.view.lastRoll).toMatchObject({ round: 7, die: 30, value: 12 });
});
