import fc from "fast-check";
import { expect, test } from "vitest";
import { isOffensive } from "./offensive-codes.ts";
import { newCode, parseCode } from "./random-keys.ts";

test.each([
  ["letters", "ZRKKKF FCKBCD BCDCNT BNGRBC BWTFBC XXXBCD"],
  ["digits that read as letters", "F4GBCD B53XBC N4ZBCD BC455D 5H7BCD N99RBC R4P3BC"],
  ["a V that reads as U", "FVCKBC BCVNTB 4NV5BC"],
  ["numbers and initials", "BC88DF B69CDF BCSSDF BC666D"],
  ["Spanish", "PVT4BC BHDPBC V3RG4B"],
  ["German", "HVR3BC 4R5CHB BFTZBC"],
  ["French", "BFDPBC M3RD3B BCNTMB"],
  ["Portuguese", "BPQPBC VSFBCD VTNCBC"],
  ["Japanese", "B4K4BC BMNKBC CHNPBC"],
])("a code offends by %s", (_what, codes) => {
  expect(codes.split(" ").filter((code) => !isOffensive(code))).toEqual([]);
});

test("no new code holds such a run", () => {
  const codes = Array.from({ length: 50_000 }, newCode);
  expect(codes.filter((code) => /KKK|FCK|F4G|[S5]3X|N4Z|PVT|88/.test(code) || !parseCode(code))).toEqual([]);
});

test("nine codes in ten are still possible", () => {
  const anyCode = fc.string({ unit: fc.constantFrom(..."BCDFGHJKMNPQRSTVWXZ23456789"), minLength: 6, maxLength: 6 });
  const codes = fc.sample(anyCode, { numRuns: 20_000, seed: 1, unbiased: true });
  expect(codes.filter(isOffensive).length / codes.length).toBeLessThan(0.1);
});

test("a table that already has such a code can still be opened", () => {
  expect(parseCode("zrkkkf")).toBe("ZRKKKF");
});
