import { expect, test, vi } from "vitest";
import { fakeClock } from "../../../test/support/live-tables.ts";
import { refuse } from "../http/refusals.ts";
import { AnswerCache } from "./answer-cache.ts";
import { Throttle } from "./throttle.ts";

const TOO_MANY = refuse("rate_limited", "too_many_requests");

function lineUp(throttle, key, count) {
  const served = [];
  for (let place = 0; place < count; place++) throttle.turn(key).then((refusal) => served.push(refusal ?? place));
  return served;
}

test("a crowd is served in order at the set rate, and holds up no other key", async () => {
  fakeClock();
  const throttle = new Throttle(2, 10, TOO_MANY);
  const [crowd, other] = [lineUp(throttle, "a", 6), lineUp(throttle, "b", 1)];
  await vi.advanceTimersByTimeAsync(0);
  expect([crowd, other]).toEqual([[0, 1], [0]]);
  await vi.advanceTimersByTimeAsync(250);
  expect(crowd).toEqual([0, 1, 2, 3]);
  await vi.advanceTimersByTimeAsync(150);
  expect(crowd).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a costly request puts off those already in line", async () => {
  fakeClock();
  const throttle = new Throttle(1, 10, TOO_MANY);
  const served = lineUp(throttle, "a", 2);
  throttle.spend("a", 9);
  await vi.advanceTimersByTimeAsync(999);
  expect(served).toEqual([0]);
  await vi.advanceTimersByTimeAsync(1);
  expect(served).toEqual([0, 1]);
});

test("a line of half a minute takes nobody else", async () => {
  fakeClock();
  const served = lineUp(new Throttle(1, 1, TOO_MANY), "a", 32);
  await vi.advanceTimersByTimeAsync(0);
  expect(served).toEqual([0, TOO_MANY]);
});

test("recent answers are shared, failures are not kept, and the oldest make room", async () => {
  const recent = new AnswerCache(2);
  let computed = 0;
  const get = (key) => recent.get(key, async () => ++computed);
  await expect(recent.get("a", () => Promise.reject(new Error("No database")))).rejects.toThrow();
  expect(await Promise.all(["a", "a", "b", "c", "b", "a"].map(get))).toEqual([1, 1, 2, 3, 2, 4]);
});
