import { AssetType } from "@caspertech/node-metaverse";
import { expect, test } from "vitest";
import { type Art, BLANK, cropOf } from "../../src/inworld/displays/atlas.ts";
import { listText } from "../../src/messages/messages.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { Client } from "../support/client.ts";
import { ATLAS, releasedTableOar } from "./archives.ts";
import { eventually } from "./avatar.ts";
import { pasteScript, saveConfig } from "./building.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";
import { distance } from "./visible-prims.ts";

// A table that was rezzed from the first release, against today's server.

const { server, simulator, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ADA = "Äda | 100%";
const ada = await Client.named(server.url, ADA);

let table: Table;
let parts: Record<string, string>;
let everyone: string[];
let floaterKeys: string[];
let result: TableView;

function expectArt(part: string, side: number, art: Art) {
  return eventually(() => {
    const { repeats, offsets } = cropOf(ATLAS.key, art);
    const face = gus.prims.face(parts[part], side);
    expect(String(face?.textureID)).toBe(ATLAS.key);
    expect([face?.repeatU, face?.repeatV, face?.offsetU, face?.offsetV]).toEqual(
      [repeats[0], repeats[1], offsets[0], offsets[1]].map((value) => expect.closeTo(value, 3)),
    );
  });
}

test("the table introduces itself to its owner alone", async () => {
  gus.prims.startRecording();
  table = await Table.announcedTo(olive, await loadOar(await releasedTableOar(server.url, [128, 128, 23])));
  await expect.poll(() => gus.prims.text(table.key)).toBe("Peril Dice\nTouch to join");
  expect(gus.heardFrom(table.key)).toEqual([]);
});

test("the child prims are laid out, with the atlas on them and the board page as media", async () => {
  await expect.poll(() => avatars.map(({ prims }) => prims.childrenOf(table.key).length)).toEqual([15, 15]);
  parts = await olive.partsOf(table.key);
  const place = (part: string) => gus.prims.prim(parts[part]).Position;
  await expect.poll(() => distance(place("scoreboard"), { x: 0, y: 2, z: 1.2 })).toBeLessThan(0.01);
  await expect.poll(() => distance(place("screen"), { x: -3.4, y: 2, z: 1.3 })).toBeLessThan(0.01);
  for (const a of Object.keys(parts)) {
    for (const b of Object.keys(parts)) if (a < b) expect(distance(place(a), place(b)), a + b).toBeGreaterThan(0.4);
  }
  await expectArt("status", 1, { kind: "status", status: "title" });
  await expectArt("dice", 1, { kind: "die", sides: 20 });
  const texture = await gus.bot.clientCommands.asset.downloadAsset(AssetType.Texture, ATLAS.key);
  expect(texture.equals(ATLAS.data)).toBe(true);
  await expect.poll(() => gus.prims.text(parts.leaderboard)).toBe("LEADERBOARD\nNo games yet");
  await expect
    .poll(async () => (await gus.prims.mediaOn(parts.screen))[1])
    .toMatchObject({ current_url: `${server.url}/t/${table.code}/board` });
});

test("the owner sets the house rules and adds a bot through dialogs", async () => {
  olive.touch(table.key);
  await olive.press(table.key, "Join", "Host menu");
  await olive.press(table.key, "Game", "House rules", "Quick", "Clock", "10 minutes", "Lives", "1 life");
  await gus.hears(table.key, /^New house rules: 1 life, brisk pace, all pick at once, 10 minutes a turn/);
  await olive.dialogWith(table.key, "Quick");
  await table.openHostMenu(olive);
  await olive.press(table.key, "Players", "Add a bot");
  await gus.hears(table.key, /, a bot, /);
});

test("a guest joins by touch, and a program by the API", async () => {
  gus.touch(table.key);
  const dialog = await gus.dialogWith(table.key, "Ready");
  expect(dialog.Buttons.toSorted()).toEqual(["Erase me", "Leave", "Open in browser", "Ready"]);
  expect(dialog.Message).toContain("1 life");
  await ada.send(table.code, { type: "join" });
  await ada.send(table.code, { type: "ready", ready: true });
  await olive.hears(table.key, /^Äda \| 100% is ready\.$/);
  everyone = await table.seated();
  expect(everyone).toEqual([olive.name, expect.any(String), gus.name, ADA]);
  await expect.poll(() => gus.prims.text(parts.seat4)).toContain(`${ADA}\n♥ Ready`);
  await expectArt("seat4", 1, { kind: "hearts", lives: 1, most: 1 });
});

test("nobody can answer another's dialog", async () => {
  await olive.answer(await gus.dialogWith(table.key, "Leave"), "Leave");
  await gus.press(table.key, "Ready");
  await olive.hears(table.key, /^Gus Guest is ready\.$/);
  expect(await table.seated()).toEqual(everyone);
});

test("floaters follow avatars, and stand apart for the bot and the program", async () => {
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.toSorted());
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest ♥\nReady");
  const place = (name: string) => olive.prims.floaterOf(name)?.Position;
  const overhead = ({ name, position: { x, y, z } }: Avatar) => distance(place(name), { x, y, z: z + 1.6 });
  await simulator.teleport(gus.name, 131, 125);
  await expect.poll(() => gus.position.x).toBeCloseTo(131);
  for (const avatar of avatars) await expect.poll(() => overhead(avatar)).toBeLessThan(0.5);
  expect(distance(place(gus.name), place(olive.name))).toBeGreaterThan(2);
  const standing = [place(everyone[1]), place(ADA)];
  expect(distance(standing[0], standing[1])).toBeGreaterThan(1);
  for (const spot of standing) expect(distance(spot, olive.prims.prim(table.key).Position)).toBeLessThan(4);
});

test("a kick unseats the right avatar, and their floater goes", async () => {
  await olive.press(table.key, "Host menu", "Players", "Kick", gus.name);
  await gus.hears(table.key, /^Gus Guest is removed by the host\.$/);
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.filter((name) => name !== gus.name).sort());
});

test("the lock shows, and refuses a guest in private until it is lifted", async () => {
  await table.openHostMenu(olive);
  await olive.press(table.key, "Security", "Lock");
  await expect.poll(() => gus.prims.text(table.key)).toBe("GAME LOCKED");
  await expect.poll(() => gus.prims.floaterOf(ADA)?.Text).toContain("GAME LOCKED");
  gus.touch(table.key);
  const refusal = await gus.hears(table.key, /locked/);
  expect(olive.heardFrom(table.key)).not.toContain(refusal);
  expect(await table.seated()).not.toContain(gus.name);
  await table.openHostMenu(olive);
  await olive.press(table.key, "Security", "Unlock");
  await gus.hears(table.key, /^The host unlocks the game\.$/);
  gus.touch(table.key);
  await gus.press(table.key, "Ready");
  await expect.poll(() => gus.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest ♥\nReady");
});

test("the game starts, and a number dialog offers only free numbers", async () => {
  await olive.press(table.key, "Start");
  await gus.hears(table.key, /is in peril!$/);
  await gus.dialogWith(table.key, "Pick for me");
  await olive.dialogWith(table.key, "Pick for me");
  await expect.poll(() => gus.prims.floaterOf(everyone[1])?.Text).toMatch(/\d+, \d+, \d+/);
  gus.touch(table.key);
  const { Buttons } = await gus.dialogWith(table.key, "Pick for me");
  const view = await table.view();
  const offered = Buttons.map(Number)
    .filter(Boolean)
    .sort((a, b) => a - b);
  expect(offered.length).toBeGreaterThan(3);
  for (const taken of view.players.flatMap(({ picks }) => picks)) expect(offered).not.toContain(taken);
  const picks = offered.slice(0, view.picksEach);
  await gus.press(table.key, ...picks.map(String));
  await olive.hears(table.key, new RegExp(`^Gus Guest picks ${listText(picks)}\\.$`));
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toContain(picks.join(", "));
});

test("two avatars, the bot and the program play to victory, with confetti", async () => {
  floaterKeys = everyone.map((name) => String(gus.prims.floaterOf(name)?.FullID));
  result = await table.playByDialogs(avatars, ada);
  const winner = result.lastGame?.winnerName ?? "";
  expect(result.lastGame?.byDefault).toBe(false);
  for (const avatar of avatars) expect(await avatar.hears(table.key, /wins!$/)).toContain(winner);
  await expect.poll(() => gus.prims.historyOf(table.key).map(({ particles }) => particles)).toContain(80);
  const shown = (part: string) => gus.prims.historyOf(parts[part]).map(({ text }) => text);
  await expect.poll(() => shown("status")).toContainEqual(expect.stringMatching(/^Victory\n/));
  await expect.poll(() => shown("dice")).toContainEqual(expect.stringMatching(/^\d+ on the d\d+$/));
  for (const name of [olive.name, gus.name, ADA]) {
    const row = `. ${name} ${name === winner ? "1W 0L" : "0W 1L"}`;
    await expect.poll(() => gus.prims.text(parts.leaderboard)).toContain(row);
  }
});

test("every roll was announced once, and every avatar in peril got the roll dialog", async () => {
  const events = await table.events();
  const rolls = events.filter(({ type }) => type === "rolled");
  for (const avatar of avatars) {
    const announced = avatar.heardFrom(table.key).flatMap((line) => / rolls (\d+) on /.exec(line)?.[1] ?? []);
    expect(announced.map(Number)).toEqual(rolls.map(({ value }) => value));
    const id = result.players.find(({ name }) => name === avatar.name)?.id;
    const asked = avatar.dialogs.filter(({ Buttons }) => Buttons.includes("Roll"));
    expect(asked).toHaveLength(rolls.filter(({ playerId }) => playerId === id).length);
  }
});

test("each loser's floater showed 0 hearts for at least a second, and then went", async () => {
  const events = await table.events();
  const falls = events.filter(({ type, lives }) => type === "rolled" && lives === 0);
  expect(falls).toHaveLength(3);
  for (const fall of falls) {
    const key = floaterKeys[everyone.indexOf(result.players.find(({ id }) => id === fall.playerId)?.name)];
    const fromFall = () => {
      const history = gus.prims.historyOf(key);
      const index = history.findIndex(({ text }) => text?.includes(" ♡\n"));
      return index < 0 ? [] : history.slice(index);
    };
    const next = () => fromFall().find(({ text }) => !text?.includes(" ♡\n"));
    await expect.poll(next).toBeDefined();
    expect(next().at - fromFall()[0].at).toBeGreaterThanOrEqual(1000);
    // At a brisk pace the next lobby may seat the last loser again before their floater has gone.
    if (fall === falls.at(-1)) expect(next().text ?? "gone").toMatch(/^gone$| ♥/);
    else expect(next().text).toBeNull();
  }
});

test("the media face shows the whole page", () => {
  const { repeatU, repeatV, offsetU, offsetV } = gus.prims.face(parts.screen, 1);
  expect([repeatU, repeatV, offsetU, offsetV]).toEqual([1, 1, 0, 0].map((value) => expect.closeTo(value, 3)));
});

test("an atlas line that is no key is reported, and the displays fall back to hover text", async () => {
  await saveConfig(olive, table.key, "atlas=atlas");
  await olive.hears(table.key, /^The atlas line in config was skipped/);
  await expect.poll(() => String(gus.prims.face(parts.status, 1)?.textureID)).toBe(BLANK.texture);
  expect(gus.prims.text(parts.status)).not.toBe("");
});

test("pasting today's scripts over the old ones keeps the table and its leaderboard", async () => {
  const rows = await table.leaderboard();
  for (const name of ["table", "layout", "rezzer"]) await pasteScript(olive, table.key, name, kitFile(`${name}.lsl`));
  await olive.hears(table.key, /The furniture needs the textures lettering, furniture and dice/);
  await expect.poll(() => table.seated()).toEqual([]);
  gus.touch(table.key);
  await expect.poll(() => table.seated()).toEqual([gus.name]);
  await gus.press(table.key, "Leaderboard");
  await expect.poll(() => gus.openDialog(table.key)?.Message).toMatch(/\d\. Gus Guest \dW \dL/);
  expect(await table.leaderboard()).toEqual(rows);
});
