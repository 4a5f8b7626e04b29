import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableEvent } from "../../game/events.ts";
import { createEventLog } from "./event-log.ts";

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const events = (from: number, to: number) =>
  range(from, to).map((seq): TableEvent => ({ type: "round_opened", round: seq, die: 6, seq, at: 0 }));
const viewAt = (seq: number) => ({ seq, players: [] });

function logOf(eventsAfter: (seq: number) => Promise<TableEvent[]>) {
  let shown: number[] = [];
  const log = createEventLog(eventsAfter, (lines) => {
    shown = lines.map(({ seq }) => seq);
  });
  return { ...log, shown: () => shown };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("live events wait for the pages before them, and none appears twice", async () => {
  const log = logOf(async (seq) => events(seq + 1, seq + 2));
  log.catchUp(viewAt(5));
  log.add(events(6, 7), viewAt(7));
  expect(log.shown()).toEqual([]);
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(1, 7));
});

test("a gap is filled even if the first fetch fails", async () => {
  const log = logOf(vi.fn(async (seq: number) => events(seq + 1, 9)).mockRejectedValueOnce(new Error("offline")));
  log.catchUp(viewAt(0));
  log.add(events(1, 2), viewAt(2));
  log.catchUp(viewAt(6));
  log.add(events(7, 7), viewAt(7));
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(1, 7));
});

test("an old table fetches only its recent events, and shows its last 150 lines", async () => {
  const eventsAfter = vi.fn(async (seq: number) => events(seq + 1, seq + 500));
  const log = logOf(eventsAfter);
  log.catchUp(viewAt(90_000));
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(89_851, 90_000));
  for (const [after] of eventsAfter.mock.calls) expect(after).toBeGreaterThan(89_500);
});
