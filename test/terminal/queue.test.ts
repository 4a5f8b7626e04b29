import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { pass } from "../support/live-tables.ts";
import { avatar, ROOT } from "../support/terminal.ts";
import { AWKWARD_NAMES, PARTS, rezFurniture, rezTable } from "../support/terminal-region.ts";

const RESET = { type: "reset", what: "game" };
const queueIn = async ({ view }) => (await view()).queue.map(({ name }) => name);

/** Calls for so long, as the script would. */
async function runFor(terminal, milliseconds) {
  for (const end = Date.now() + milliseconds; Date.now() < end; ) await terminal.next();
}

/** Ann and Bo play, with Cy and Di standing by. */
async function furnishedGame() {
  const table = await rezFurniture({ names: ["Ann", "Bo"] });
  const [cy, di] = [avatar("Cy"), avatar("Di")];
  table.terminal.here = [...table.avatars, cy, di];
  await table.start();
  return { ...table, cy, di };
}

test.each([
  ["a bare prim", {}],
  ["the first release's table", PARTS],
])("at %s, avatars queue and withdraw by dialogs, in order with people in browsers", async (_what, parts) => {
  const table = await rezTable({ names: ["Ann", "Bo"], parts });
  const { terminal, server, code } = table;
  await table.start();
  const [cy, di] = [avatar("Cy"), avatar("Di")];
  await terminal.touch(cy);
  await (await Client.named(server.url, "Ada")).send(code, { type: "queue" });
  await terminal.touch(di);
  expect(terminal.toldTo(di)).toEqual([expect.stringContaining("number 3 in the queue")]);
  expect(terminal.dialogOf(di).text).toContain("Queue: Cy, Ada, Di");

  await terminal.press(cy, "Leave queue");
  await terminal.touch(table.owner);
  await terminal.press(table.owner, "Queue");
  await runFor(terminal, 70_000);
  expect(terminal.texts.get(ROOT)).toMatch(/\nQueue: Ada, Di, Olive Owner$/);

  await table.hostMenu("Players", "Kick", "Ada");
  terminal.here = [di, table.owner];
  await table.command(RESET);
  await terminal.settle();
  expect(await table.names()).toEqual(["Di", "Olive Owner"]);
  expect(terminal.texts.get(ROOT)).not.toContain("Queue");
  expect(terminal.dialogOf(di).buttons).toContain("Ready");
});

test("a bare prim lists ten players and the head of a long queue, whatever their names", async () => {
  const { terminal, start } = await rezTable({ names: AWKWARD_NAMES });
  await start();
  const late = ["Cy", ...AWKWARD_NAMES].map((name) => avatar(name));
  await terminal.touch(...late);
  const lines = terminal.texts.get(ROOT).split("\n");
  expect(lines.filter((line) => /♥3$/.test(line))).toHaveLength(10);
  expect(lines.at(-1)).toMatch(/^Queue: Cy(, .*)? \+\d+$/);
  expect(terminal.dialogOf(late[10]).text.match(/♥3/g)).toHaveLength(10);
});

test("the first release's table frees the seat of a queued avatar as soon as it finds them gone", async () => {
  const { terminal, start, command, names } = await rezTable({ names: ["Ann", "Bo"] });
  await start();
  const [cy, di] = [avatar("Cy"), avatar("Di")];
  await terminal.touch(cy, di);
  terminal.here = [di];
  await command(RESET);
  await runFor(terminal, 6000);
  expect(await names()).toEqual(["Di"]);
});

test("at the furniture, sitting or touching the board queues, and standing up withdraws", async () => {
  const { terminal, touch, cy, di } = await furnishedGame();
  await terminal.sit(cy);
  await touch(di, "number");
  await touch(di, "number");
  expect(terminal.texts.get(ROOT)).toBe("Queue: Cy, Di");
  expect(terminal.toldTo(di)).toEqual(Array(2).fill(expect.stringContaining("number 2 in the queue")));
  await terminal.stand(cy);
  expect(terminal.texts.get(ROOT)).toBe("Queue: Di");
});

test("a sitter who withdraws by the menu is not seated after all", async () => {
  const { terminal, touch, cy, command, names } = await furnishedGame();
  await terminal.sit(cy);
  await touch(cy, "menu");
  await terminal.press(cy, "Leave queue");
  await command(RESET);
  await terminal.settle();
  expect(await names()).toEqual(["Ann", "Bo"]);
});

test("an avatar who leaves the region leaves the queue, and one who stays keeps their place", async () => {
  const table = await furnishedGame();
  const { terminal, touch, cy, di } = table;
  for (const who of [cy, di]) await touch(who, "number");
  await runFor(terminal, 70_000);
  expect(await queueIn(table)).toEqual(["Cy", "Di"]);
  terminal.here = terminal.here.filter((who) => who !== cy);
  await terminal.next();
  expect(await queueIn(table)).toEqual(["Di"]);
});

test("the queue of an object that has stopped calling empties after a minute", async () => {
  const table = await furnishedGame();
  await table.terminal.sit(table.cy);
  await pass(61_000, 1000);
  expect(await queueIn(table)).toEqual([]);
});

test("the lobby's clock stops while the table's owner is in the region", async () => {
  const { terminal, avatars, owner, touch, view } = await rezFurniture({ names: ["Ann", "Bo"] });
  terminal.here = [...avatars, owner];
  for (const who of avatars) await touch(who, "ready");
  await runFor(terminal, 130_000);
  expect([(await view()).lobbyClocks, terminal.seconds]).toEqual([[], 1.5]);
  terminal.here = avatars;
  await runFor(terminal, 45_000);
  expect((await view()).lobbyClocks).toHaveLength(1);
});

test.each([
  ["Reset game", ["Reset", "Reset game"], "Yes, reset"],
  ["Kick", ["Players", "Kick"], "Bo"],
])("%s, confirmed in a dialog from the lobby, does not hit the game that has started", async (_what, path, label) => {
  const { terminal, owner, hostMenu, start, view } = await rezTable({ names: ["Ann", "Bo"] });
  await hostMenu(...path);
  await start();
  await terminal.press(owner, label);
  expect(terminal.toldTo(owner).at(-1)).toBe("Things have changed since that dialog opened.");
  expect((await view()).phase).toBe("picking");
});

test("a new name for the table is announced, and a game that nobody won is no victory", async () => {
  const rules = { picking: "together", turnSeconds: 10, pace: "brisk" } as const;
  const { terminal, command, start } = await rezTable({ names: ["Ann", "Bo"], parts: PARTS, rules });
  await command({ type: "rename_table", name: "The Crypt" });
  await start();
  await runFor(terminal, 25_000);
  expect(terminal.said).toContain("The host renames the table: The Crypt");
  const headlines = terminal.fieldsOf("text").map(([, , text]) => text.split("\n")[0]);
  expect(headlines).toContain("No Winner");
  expect(headlines).not.toContain("Victory");
});
