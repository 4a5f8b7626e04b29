import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the LSL scripts together stay within 1,400 lines", () => {
  const scripts = readdirSync("lsl").filter((name) => name.endsWith(".lsl"));
  expect(scripts).toContain("table.lsl");
  const lines = scripts.flatMap((name) => readFileSync(`lsl/${name}`, "utf8").trimEnd().split("\n"));
  expect(lines.length).toBeLessThanOrEqual(1400);
});
