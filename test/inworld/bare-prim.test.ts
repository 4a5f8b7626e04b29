import { expect, test } from "vitest";
import { asset } from "../../src/inworld/kit/assets.ts";
import { Client } from "../support/client.ts";
import { cubeOar } from "./archives.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

const { server, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ada = await Client.named(server.url, "Ada");
const kitScript = (name: string) => asset("script", name, kitFile(`${name}.lsl`));

let table: Table;
let browser: Client;

test("the table's script alone in one prim is playable, and names the winner", async () => {
  table = await Table.announcedTo(olive, await loadOar(await cubeOar([kitScript("table")], [128, 124, 23])));
  browser = await table.browserOf(olive);
  await browser.send(table.code, { type: "set_rules", rules: { lives: 1, pace: "brisk" } });
  await ada.send(table.code, { type: "join" });
  gus.touch(table.key);
  await gus.press(table.key, "Ready");
  const text = () => gus.prims.text(table.key);
  await expect.poll(text).toBe("Peril Dice\nTouch to join\nWaiting for Ada to start\nAda ♥\nGus Guest ♥");
  gus.prims.startRecording();
  await ada.send(table.code, { type: "start" });
  const { lastGame, lastRoll } = await table.playByDialogs([gus], ada);
  await gus.hears(table.key, / rolls \d on the d6\./);
  const shown = () => gus.prims.historyOf(table.key).find(({ text }) => text.startsWith("Victory"))?.text;
  await expect.poll(shown).toContain(`\n${lastGame.winnerName} wins`);
  expect(shown()).toContain(`${lastRoll.value} on the d6`);
});

test("an avatar queues during a game, withdraws, queues again, and is seated when the lobby opens", async () => {
  const text = () => olive.prims.text(table.key);
  await expect.poll(async () => (await table.view()).phase).toBe("lobby");
  await gus.press(table.key, "Ready");
  await expect.poll(text).toContain("Waiting for Ada to start");
  await ada.send(table.code, { type: "start" });
  olive.touch(table.key);
  await olive.press(table.key, "Queue");
  await expect.poll(text).toMatch(/\nQueue: Olive Owner$/);
  await olive.press(table.key, "Leave queue");
  await expect.poll(text).not.toContain("Queue");
  olive.touch(table.key);
  await olive.press(table.key, "Queue");
  await expect.poll(text).toContain("Queue");
  await table.playByDialogs([gus], ada);
  await olive.dialogWith(table.key, "Ready");
  expect((await table.view()).players.map(({ name }) => name)).toEqual(["Ada", gus.name, olive.name]);
});

test("it speaks under its own name, though its prim was named Object", () => {
  const names = gus.chat.filter(({ from }) => String(from) === table.key).map(({ fromName }) => fromName);
  expect(new Set(names)).toEqual(new Set(["Peril Dice"]));
});

test("an old table's leaderboard is printed, and imported by way of the owner's one-time link", async () => {
  const data = { lb_count: 1, lb_player_0: "Zoë, the: Old", lb_wins_0: 7, lb_losses_0: 2 };
  const writes = Object.entries(data).map(([name, value]) => `llLinksetDataWrite("${name}", "${value}");`);
  const old = `default { state_entry() { ${writes.join(" ")} llSleep(1.0); llResetOtherScript("old-leaderboard"); } }`;
  const key = await loadOar(await cubeOar([asset("script", "old", old), kitScript("old-leaderboard")], [124, 124, 23]));
  await olive.hears(key, /Zoë/);
  await expect.poll(() => olive.heardFrom(key).at(-1)).toMatch(/^Done/);
  const pasted = olive.heardFrom(key).map((line) => `[12:00] Object: ${line}`);
  await browser.ok("POST", `/api/tables/${table.code}/leaderboard/import`, pasted.join("\n"));
  olive.touch(table.key);
  await olive.press(table.key, "Leaderboard");
  await expect.poll(() => olive.openDialog(table.key)?.Message).toContain("1. Zoë, the: Old 7W 2L");
});
