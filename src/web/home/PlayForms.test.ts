import { expect, test } from "vitest";
import { clubOrNightPathIn, codeIn } from "./PlayForms.tsx";

test.each([
  ["kqxr", "KQXR"],
  [" kq-x r ", "KQXR"],
  ["http://192.168.1.4:3000/t/kqxr", "KQXR"],
  ["Join me! https://example.org/games/t/KQXR/board?x=1 See you", "KQXR"],
  ["kqxr.", "KQXR"],
  ["(“KQXR”)!", "KQXR"],
  ["(https://example.org/t/KQXR).", "KQXR"],
  ["...", null],
  ["", null],
  ["../me", null],
  ["https://example.org/", null],
])("%j holds the code %j", (typed, code) => {
  expect(codeIn(typed)).toBe(code);
});

test.each([
  ["Come along! https://example.org/dice/n/kqxr.", "n/KQXR"],
  ["https://example.org/c/KQXR/standings", "c/KQXR"],
  ["https://example.org/c/dice/t/KQXR", undefined],
  ["KQXR", undefined],
])("%j leads to %j", (typed, path) => {
  expect(clubOrNightPathIn(typed)).toBe(path);
});
