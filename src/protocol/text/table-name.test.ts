import { expect, test } from "vitest";
import { tableLabel } from "./table-name.ts";

test.each(["Ann's table", "Friday night!", "山田's table"])("%s needs no marks", (name) => {
  expect(tableLabel(name)).toBe(name);
});

test.each(["שרה", "سارة 2", "Dr. שרה!", "𞤀𞤣𞤤𞤢𞤥"])("the table of %s is a left-to-right phrase", (owner) => {
  expect(tableLabel(`${owner}'s table`)).toBe(`\u200e\u2068${owner}\u2069's table`);
});

test("a name that a host chose keeps its own direction, apart from the words around it", () => {
  expect(tableLabel("ערב Poker!")).toBe("\u2068ערב Poker!\u2069");
});
