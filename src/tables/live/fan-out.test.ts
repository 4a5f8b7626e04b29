import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { FanOut } from "./fan-out.ts";

test("a crowd is served in order, once each, with other work in between", async () => {
  const fanOut = new FanOut();
  const served = [];
  const sends = Array.from({ length: 300 }, (_, index) => () => served.push(index));
  for (const send of [...sends, ...sends]) fanOut.add(send);
  await nextTurn();
  expect(served.length).toBeGreaterThan(0);
  expect(served.length).toBeLessThan(100);
  while (served.length < 300) await nextTurn();
  await nextTurn();
  expect(served).toEqual([...sends.keys()]);
});

test("a send may ask for another turn", async () => {
  const fanOut = new FanOut();
  let turns = 0;
  const send = () => ++turns < 100 && fanOut.add(send);
  fanOut.add(send);
  await expect.poll(() => turns, { interval: 1 }).toBe(100);
});
