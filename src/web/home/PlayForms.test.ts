import { expect, test } from "vitest";
import { codeIn } from "./PlayForms.tsx";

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
