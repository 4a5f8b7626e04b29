import { expect, test } from "vitest";
import { splitSimilar } from "./name-parts.ts";

const split = (...names) => names.map((name) => splitSimilar(names).get(name)?.join("|") ?? name);

test.each([
  ["at the word that differs", ["Alexandria Montgomery-|Smith", "Alexandria Montgomery-|Smyth"]],
  ["within a long word", ["Christoph|er1990", "Christoph|el1990"]],
  ["where each leaves its nearest neighbour", ["Anna Maria |Lee", "Anna Maria |Low", "Anna |Sofia Lee"]],
  ["when one is the start of another", ["Player |1", "Player |10"]],
  ["between whole characters", ["Team |🇳🇴 Oslo", "Team |🇳🇿 Otago"]],
  ["not at all if they differ early", ["Ann", "Anna", "Alexandria", "Alessandra"]],
  ["not at all if they are short", ["Guest 1", "Guest 2"]],
  ["not at all if they are the same", ["Alexandria", "Alexandria"]],
])("similar names are split %s", (_, expected) => {
  expect(split(...expected.map((name) => name.replace("|", "")))).toEqual(expected);
});
