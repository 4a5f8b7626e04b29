import { expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { ATLAS, AWKWARD_NAMES, PARTS, rezTable } from "../support/terminal-region.ts";

test("an empty table is told to wait 10 s, and nothing else", async () => {
  const { terminal } = await rezTable({ parts: PARTS, atlas: ATLAS });
  expect(await terminal.next()).toEqual([]);
  expect(terminal.seconds).toBe(10);
});

test("a table in use calls every 2 s, and is sent only what changed", async () => {
  const { terminal, avatars } = await rezTable({ parts: PARTS, atlas: ATLAS, names: ["Ann", "Bo", "Cy"] });
  terminal.here = avatars;
  await terminal.settle();
  expect(await terminal.next()).toEqual([]);
  expect(terminal.seconds).toBe(2);
  terminal.reportAnswer(avatars[1], "Ready");
  const changed = (await terminal.next()).filter(([verb]) => verb !== "cursor");
  expect(changed.map((order) => order.slice(0, 2))).toEqual([
    ["floater", "1"],
    ["text", String(PARTS.seat2)],
    ["text", String(PARTS.status)],
    ["say", "Bo is ready."],
  ]);
});

test("it calls sooner when a bot is about to move", async () => {
  const { terminal, command } = await rezTable({ bots: 4 });
  await command({ type: "start" });
  await terminal.next();
  expect(terminal.seconds).toBeLessThan(2);
});

test("inputs travel together, and those that do not fit are taken next time", async () => {
  const { terminal, names } = await rezTable();
  const crowd = AWKWARD_NAMES.map((name) => avatar(name));
  for (const who of crowd) terminal.reportTouch(who);
  await terminal.next();
  expect(terminal.inputs).toHaveLength(7);
  await terminal.settle();
  expect(await names()).toEqual(AWKWARD_NAMES);
  for (const who of crowd) expect(terminal.dialogOf(who).buttons).toContain("Ready");
});

test("impatient clicking takes one seat and opens one dialog", async () => {
  const { terminal, names } = await rezTable();
  const ann = avatar("Ann");
  await terminal.touch(...Array(12).fill(ann));
  expect(await names()).toEqual(["Ann"]);
  expect(terminal.fieldsOf("dialog").filter(([key]) => key === ann.key)).toHaveLength(1);
});
