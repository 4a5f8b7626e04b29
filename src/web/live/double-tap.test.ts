import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { oncePerTap } from "./double-tap.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a command in flight is not sent again, even with a new nonce", () => {
  const sent = vi.fn(() => new Promise<null>(() => {}));
  const send = oncePerTap(sent);
  void send({ type: "roll", round: 1, nonce: "a" });
  vi.advanceTimersByTime(5000);
  void send({ type: "roll", round: 1, nonce: "b" });
  expect(sent).toHaveBeenCalledTimes(1);
});

test("a repeat counts only once the moment of a double tap has passed", async () => {
  const sent = vi.fn(async () => null);
  const send = oncePerTap(sent);
  for (const pause of [200, 200, 0]) {
    await send({ type: "add_bot" });
    vi.advanceTimersByTime(pause);
  }
  expect(sent).toHaveBeenCalledTimes(2);
});

test("join, leave, join is three commands, however quick", async () => {
  const sent = vi.fn(async () => null);
  const send = oncePerTap(sent);
  for (const type of ["join", "leave", "join"] as const) await send({ type });
  expect(sent).toHaveBeenCalledTimes(3);
});
