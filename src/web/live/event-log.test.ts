import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import type { TableEvent } from "../../game/events.ts";
import { createEventLog } from "./event-log.ts";
import { removedNames, withStandIns } from "./removals.ts";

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
  log.catchUp(viewAt(5), []);
  log.add(events(6, 7), viewAt(7));
  expect(log.shown()).toEqual([]);
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(1, 7));
});

test("a gap is filled even if the first fetch fails", async () => {
  const log = logOf(vi.fn(async (seq: number) => events(seq + 1, 9)).mockRejectedValueOnce(new Error("offline")));
  log.catchUp(viewAt(0), []);
  log.add(events(1, 2), viewAt(2));
  log.catchUp(viewAt(6), []);
  log.add(events(7, 7), viewAt(7));
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(1, 7));
});

test("an old table fetches only its recent events, and shows its last 150 lines", async () => {
  const eventsAfter = vi.fn(async (seq: number) => events(seq + 1, seq + 500));
  const log = logOf(eventsAfter);
  log.catchUp(viewAt(90_000), []);
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(89_851, 90_000));
  for (const [after] of eventsAfter.mock.calls) expect(after).toBeGreaterThan(89_500);
});

test("events that come with a view are not fetched", async () => {
  const eventsAfter = vi.fn(async (seq: number) => events(seq + 1, 9));
  const log = logOf(eventsAfter);
  log.catchUp(viewAt(3), events(1, 3));
  log.catchUp(viewAt(9), events(4, 6));
  await vi.runAllTimersAsync();
  expect(log.shown()).toEqual(range(1, 9));
  expect(eventsAfter.mock.calls.map(([after]) => after)).toEqual([6]);
});

test.each([
  [false, 10_000],
  [true, 1000],
])("with droppedSilently %s, the first try is given %i ms", (droppedSilently, timeoutMs) => {
  const eventsAfter = vi.fn(async () => events(1, 2));
  logOf(eventsAfter).catchUp(viewAt(2), [], droppedSilently);
  expect(eventsAfter).toHaveBeenCalledWith(0, timeoutMs);
});

test("a removed name leaves the earlier lines and games, but not a game that starts afterwards", () => {
  onTestFinished(() => {
    removedNames.value = [];
  });
  let lines = [];
  const log = createEventLog(vi.fn(), (shown) => {
    lines = shown;
  });
  const troll = { id: "troll", name: "Rude" };
  const facts = [
    { type: "queued", playerId: troll.id, name: troll.name },
    { type: "profile_changed", playerId: troll.id, name: "Ruder" },
    { type: "readied", playerId: troll.id, ready: true },
    { type: "profile_removed", playerId: troll.id, name: "Hidden" },
    { type: "game_started", game: 2, players: [{ ...troll, name: "Polite" }], perilId: troll.id },
  ];
  log.catchUp(viewAt(0), []);
  for (const [index, fact] of facts.entries()) log.add([{ ...fact, seq: index + 1, at: 0 }], viewAt(index + 1));
  expect(JSON.stringify(lines)).not.toContain("Rude");
  expect(lines.filter(({ seq }) => seq <= 3).map(({ text }) => text.split(" ")[0])).toEqual(["Hidden", "Hidden"]);
  expect([1, 2].map((number) => withStandIns({ number, players: [troll] }).players[0].name)).toEqual([
    "Hidden",
    "Rude",
  ]);
});
