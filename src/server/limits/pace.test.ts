import { expect, test, vi } from "vitest";
import { fakeClock } from "../../../test/support/live-tables.ts";
import { refuse } from "../http/refusals.ts";
import { Pace } from "./pace.ts";
import { Recent } from "./recent.ts";

const TOO_MANY = refuse("rate_limited", "too_many_requests");

function lineUp(pace, key, count) {
  const served = [];
  for (let place = 0; place < count; place++) pace.turn(key).then((refusal) => served.push(refusal ?? place));
  return served;
}

test("a crowd is served in order at the pace, and holds up no other key", async () => {
  fakeClock();
  const pace = new Pace(2, 10, TOO_MANY);
  const [crowd, other] = [lineUp(pace, "a", 6), lineUp(pace, "b", 1)];
  await vi.advanceTimersByTimeAsync(0);
  expect([crowd, other]).toEqual([[0, 1], [0]]);
  await vi.advanceTimersByTimeAsync(250);
  expect(crowd).toEqual([0, 1, 2, 3]);
  await vi.advanceTimersByTimeAsync(150);
  expect(crowd).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a costly request puts off those already in line", async () => {
  fakeClock();
  const pace = new Pace(1, 10, TOO_MANY);
  const served = lineUp(pace, "a", 2);
  pace.spend("a", 9);
  await vi.advanceTimersByTimeAsync(999);
  expect(served).toEqual([0]);
  await vi.advanceTimersByTimeAsync(1);
  expect(served).toEqual([0, 1]);
});

test("a line of half a minute takes nobody else", async () => {
  fakeClock();
  const served = lineUp(new Pace(1, 1, TOO_MANY), "a", 32);
  await vi.advanceTimersByTimeAsync(0);
  expect(served).toEqual([0, TOO_MANY]);
});

test("recent answers are shared, failures are not kept, and the oldest make room", async () => {
  const recent = new Recent(2);
  let computed = 0;
  const get = (key) => recent.get(key, async () => ++computed);
  await expect(recent.get("a", () => Promise.reject(new Error("No database")))).rejects.toThrow();
  expect(await Promise.all(["a", "a", "b", "c", "b", "a"].map(get))).toEqual([1, 1, 2, 3, 2, 4]);
});
