import { expect, test } from "vitest";
import { nightToShow } from "./night-to-show.ts";

const NOW = Date.UTC(2030, 0, 1);
const minutes = (count: number) => NOW + count * 60_000;
const blank = { startsAt: null, endedAt: null, entrants: 0 };
const open = (more = {}) => ({ ...blank, code: "NEXT", phase: "open" as const, ...more });
const won = (ago: number) => ({ ...blank, code: "WON", phase: "finished" as const, endedAt: minutes(-ago) });
const cancelled = { ...blank, code: "OFF", phase: "cancelled" as const, endedAt: NOW };

test.each([
  ["nothing, with no nights", [], [], undefined],
  ["the next night", [open()], [], "NEXT"],
  ["a night under way, however fresh the champion", [open({ phase: "heat" })], [won(0)], "NEXT"],
  ["the champion, though next week is planned", [open({ startsAt: minutes(10_000) })], [won(59)], "WON"],
  ["next week's night after an hour", [open({ startsAt: minutes(10_000) })], [won(60)], "NEXT"],
  ["nothing after an hour", [], [won(60)], undefined],
  ["the champion for a moment, though a night is near", [open({ startsAt: minutes(5) })], [won(1)], "WON"],
  ["a night that is near, after that", [open({ startsAt: minutes(30) })], [won(2)], "NEXT"],
  ["the champion, while nobody enters an untimed night", [open()], [won(2)], "WON"],
  ["an untimed night that people are entering", [open({ entrants: 1 })], [won(2)], "NEXT"],
  ["no cancelled night", [], [cancelled], undefined],
  ["the champion, though a later night was cancelled", [], [cancelled, won(5)], "WON"],
])("the board shows %s", (_name, upcoming, past, code) => {
  expect(nightToShow(upcoming, past, NOW)).toBe(code);
});
