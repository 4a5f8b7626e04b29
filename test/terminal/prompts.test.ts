import { expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { pass } from "../support/live-tables.ts";
import { AWKWARD_NAMES, rezFurniture, rezTable } from "../support/terminal-region.ts";

/** A released table of ten, whose script sleeps for a second after each dialog. */
async function crowd(rules: object) {
  const table = await rezTable({ names: AWKWARD_NAMES, rules: { ...QUICK_RULES, lives: 1, ...rules } });
  const { terminal, avatars, command } = table;
  terminal.here = avatars;
  for (const who of avatars) terminal.reportAnswer(who, "Ready");
  await terminal.settle();
  terminal.dialogs.clear();
  terminal.sleeps = true;
  await command({ type: "start" });
  return table;
}

function answerWithANumber({ terminal, avatars }) {
  for (const [seat, who] of avatars.entries()) {
    const buttons = terminal.dialogs.get(who.key)?.buttons ?? [];
    const numbers = buttons.filter((label) => /^\d+$/.test(label));
    if (buttons.includes("Pick for me")) terminal.reportAnswer(who, numbers[seat] ?? "Pick for me");
  }
}

test("everyone gets a first dialog before anyone gets a second", async () => {
  const table = await crowd({});
  const from = table.terminal.fieldsOf("dialog").length;
  const opened = () => table.terminal.fieldsOf("dialog").slice(from);
  while (opened().length < 12) {
    await table.terminal.next();
    answerWithANumber(table);
  }
  expect(
    new Set(
      opened()
        .slice(0, 10)
        .map(([key]) => key),
    ).size,
  ).toBe(10);
});

test("with 5 s a turn, nobody is timed out before their dialog has opened", async () => {
  const { terminal, events } = await crowd({ turnSeconds: 5 });
  while (terminal.dialogs.size < 10) {
    expect((await events()).filter(({ auto }) => auto)).toEqual([]);
    await terminal.next();
  }
});

test("under Quick rules, nobody who answers every dialog at once is timed out", async () => {
  const table = await crowd({});
  while ((await table.view()).phase === "picking") {
    await table.terminal.next();
    answerWithANumber(table);
  }
  expect((await table.events()).filter((event) => event.type === "picked" && event.auto)).toEqual([]);
});

test("someone who was asked in good time and does nothing is timed out on time", async () => {
  const { terminal, avatars, start, events } = await rezFurniture({ names: ["Ann", "Bo"], rules: QUICK_RULES });
  terminal.here = avatars;
  await start();
  while (!(await events()).some(({ auto }) => auto)) await terminal.next();
  const timeOf = async (type: string) => (await events()).find((event) => event.type === type).at;
  expect((await timeOf("picked")) - (await timeOf("round_opened"))).toBe(30_000);
});

test("a warning goes only to the idle, once, with the time that is left when it is sent", async () => {
  const { terminal, avatars, start, view } = await rezFurniture({ names: ["Ann", "Bo"], rules: QUICK_RULES });
  const [idle, busy] = avatars;
  await start();
  terminal.busy = [busy];
  // The object misses the first two warnings.
  await pass((await view()).deadline - 10_000 - Date.now());
  await terminal.next();
  const warnings = (who) => terminal.toldTo(who).filter((text) => text.includes("waiting for you"));
  expect([warnings(idle), warnings(busy)]).toEqual([["The table is waiting for you: 10 seconds left."], []]);
});

test.each([rezTable, rezFurniture])("an avatar who returns to the region is prompted again: %o", async (rez) => {
  const { terminal, avatars, start, view } = await rez({ names: ["Ann", "Bo"], rules: { picking: "together" } });
  const [ann, bo] = avatars;
  terminal.here = avatars;
  await start();
  const prompts = () =>
    terminal.executed.filter(({ order }) => order[1] === ann.key && /Pick for me/.test(order.join()));
  const { deadline } = await view();
  terminal.here = [bo];
  await terminal.settle();
  expect(prompts()).toHaveLength(1);
  await pass(400_000, 10_000);
  terminal.here = avatars;
  await terminal.settle();
  expect([prompts().length, (await view()).deadline]).toEqual([2, deadline]);
});

test("an object that still has dialogs to open is sent no more until it has caught up", async () => {
  const { terminal, avatars, view } = await rezFurniture({ names: ["Ann", "Bo"] });
  for (const who of avatars) terminal.reportControl(who, "menu", await view());
  const opened = async (queued: number) => {
    terminal.dialogsQueued = queued;
    return (await terminal.next()).filter(([verb]) => verb === "dialog").length;
  };
  expect([await opened(3), await opened(2), await opened(0)]).toEqual([0, 1, 1]);
});
