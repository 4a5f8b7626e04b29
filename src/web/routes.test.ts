import { expect, test } from "vitest";
import { routeAt } from "./routes.ts";

const BASE = "https://example.org/dice/";

test.each([
  ["c/kqxr", "club"],
  ["c/KQXR/standings/?season=all", "club-standings"],
  ["c/KQXR/board", "club-board"],
  ["n/KQXR/", "night"],
  ["n/KQXR/board", "night-board"],
  ["t/KQXR/board", "board"],
])("%s is the page %s", (path, page) => {
  expect(routeAt(BASE + path, BASE)).toEqual({ page, code: "KQXR" });
});

test.each(["c", "c//board", "n/KQXR/standings", "c/KQXR/board/more", "cn/KQXR"])("%s is no page", (path) => {
  expect(routeAt(BASE + path, BASE)).toEqual({ page: "not-found" });
});
