import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AssetType } from "@caspertech/node-metaverse";
import { afterAll, afterEach, expect, test } from "vitest";
import { type Art, cropOf } from "../../src/inworld/displays/atlas.ts";
import { notecard } from "../../src/inworld/kit/assets.ts";
import { listText } from "../../src/messages/messages.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { Client } from "../support/client.ts";
import { runCli, ServerProcess } from "../support/server-process.ts";
import { Avatar, eventually } from "./avatar.ts";
import { newRoot, onePrimOar, rezFromInventory, saveNotecard, takeAndRez } from "./building.ts";
import { requireOnlyLoopback } from "./isolation.ts";
import { playToVictory, playUntil, type Table, tableOf } from "./playing.ts";
import { OWNER, PASSWORD, Simulator } from "./simulator.ts";

// Each test starts where the last one ended.

requireOnlyLoopback();
const kit = mkdtempSync(join(tmpdir(), "peril-kit-"));
const server = await ServerProcess.start([]);
const simulator = new Simulator(server.port);
const olive = new Avatar(OWNER);
const gus = new Avatar("Gus Guest");
const both = [olive, gus];
const ADA = "Äda | 100%";
const ada = await Client.named(server.url, ADA);

let first: Table;
let second: Table;
let parts: Record<string, string>;
let atlas: string;
let everyone: string[];
let floaterKeys: string[];
let result: TableView;

const seated = async ({ code }: Table) => (await ada.view(code)).players.map(({ name }) => name);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

function expectArt(part: string, side: number, art: Art) {
  return eventually(() => {
    const { repeats, offsets } = cropOf(atlas, art);
    const face = gus.prims.face(parts[part], side);
    expect(String(face?.textureID)).toBe(atlas);
    expect([face?.repeatU, face?.repeatV, face?.offsetU, face?.offsetV]).toEqual(
      [repeats[0], repeats[1], offsets[0], offsets[1]].map((value) => expect.closeTo(value, 3)),
    );
  });
}

function loadOar(name: string) {
  return newRoot(olive, () => simulator.command(`load oar --merge "${join(kit, name)}"`, /Start scripts done/));
}

async function onePrimWith(scripts: Record<string, string>, x: number, y: number) {
  writeFileSync(join(kit, "prim.oar"), await onePrimOar(scripts, [x, y, 23]));
  return loadOar("prim.oar");
}

async function openHostMenu({ key }: Table) {
  await olive.touch(key);
  await olive.press(key, "Host menu");
}

async function ownersBrowser(table: Table) {
  await openHostMenu(table);
  await olive.press(table.key, "Open in browser");
  const secret = (await olive.hears(table.key, /claim\?host#/)).split("#").at(-1);
  const browser = new Client(server.url);
  browser.token = (await browser.ok("POST", "/api/links/claim", { secret })).token;
  return browser;
}

afterEach(({ task }) => {
  if (task.result?.state === "fail") console.error(simulator.log.slice(-800), server.output.slice(-2000));
  expect([...simulator.scriptErrors(), ...olive.scriptErrors(), ...gus.scriptErrors()]).toEqual([]);
});

afterAll(async () => {
  await simulator.remove();
  await server.stop();
  rmSync(kit, { recursive: true, force: true });
});

test("the kit is made, the simulator starts and two avatars log in", async () => {
  expect(runCli(["inworld", kit, "--public-url", server.url])).toMatchObject({ status: 0 });
  await simulator.start();
  await simulator.createUser(gus.name);
  for (const avatar of both) await avatar.logIn();
  gus.prims.startRecording();
});

test("the OAR loads, and its table introduces itself to its owner alone", async () => {
  first = await tableOf(olive, await loadOar("peril-dice.oar"));
  await expect.poll(() => gus.prims.text(first.key)).toBe("Peril Dice\nTouch to join");
  expect(gus.heardFrom(first.key)).toEqual([]);
});

test("the child prims are laid out, with the atlas on them and the board page as media", async () => {
  await expect.poll(() => both.map(({ prims }) => prims.childrenOf(first.key).length)).toEqual([15, 15]);
  parts = await olive.partsOf(first.key);
  const place = (part: string) => gus.prims.prim(parts[part]).Position;
  await expect.poll(() => distance(place("scoreboard"), { x: 0, y: 2, z: 1.2 })).toBeLessThan(0.01);
  await expect.poll(() => distance(place("screen"), { x: -3.4, y: 2, z: 1.3 })).toBeLessThan(0.01);
  for (const a of Object.keys(parts)) {
    for (const b of Object.keys(parts)) if (a < b) expect(distance(place(a), place(b)), a + b).toBeGreaterThan(0.4);
  }
  const blank = String(gus.prims.face(first.key, 0)?.textureID);
  await expect.poll(() => String(gus.prims.face(parts.status, 1)?.textureID)).not.toBe(blank);
  atlas = String(gus.prims.face(parts.status, 1)?.textureID);
  await expectArt("status", 1, { kind: "status", status: "title" });
  await expectArt("dice", 1, { kind: "die", sides: 20 });
  const texture = await gus.bot.clientCommands.asset.downloadAsset(AssetType.Texture, atlas);
  expect(texture.equals(readFileSync(new URL("../../assets/atlas.j2c", import.meta.url)))).toBe(true);
  await expect.poll(() => gus.prims.text(parts.leaderboard)).toBe("LEADERBOARD\nNo games yet");
  await expect
    .poll(async () => (await gus.prims.mediaOn(parts.screen))[1])
    .toMatchObject({ current_url: `${server.url}/t/${first.code}/board` });
});

test("the owner sets the house rules and adds a bot through dialogs", async () => {
  await olive.touch(first.key);
  await olive.press(first.key, "Join", "Host menu");
  await olive.press(first.key, "Game", "House rules", "Quick", "Clock", "10 minutes", "Lives", "1 life");
  await gus.hears(first.key, /^New house rules: 1 life, brisk pace, all pick at once, 10 minutes a turn/);
  await olive.dialogWith(first.key, "Quick");
  await openHostMenu(first);
  await olive.press(first.key, "Players", "Add a bot");
  await gus.hears(first.key, /, a bot, /);
});

test("a guest joins by touch, and a program by the API", async () => {
  await gus.touch(first.key);
  const dialog = await gus.dialogWith(first.key, "Ready");
  expect(dialog.Buttons.toSorted()).toEqual(["Leaderboard", "Leave", "Open in browser", "Ready"]);
  expect(dialog.Message).toContain("1 life");
  await ada.send(first.code, { type: "join" });
  await ada.send(first.code, { type: "ready", ready: true });
  await olive.hears(first.key, /^Äda \| 100% is ready\.$/);
  everyone = await seated(first);
  expect(everyone).toEqual([olive.name, expect.any(String), gus.name, ADA]);
  await expect.poll(() => gus.prims.text(parts.seat4)).toContain(`${ADA}\n♥ Ready`);
  await expectArt("seat4", 1, { kind: "hearts", lives: 1, most: 1 });
});

test("nobody can answer another's dialog", async () => {
  await olive.answer(await gus.dialogWith(first.key, "Leave"), "Leave");
  await gus.press(first.key, "Ready");
  await olive.hears(first.key, /^Gus Guest is ready\.$/);
  expect(await seated(first)).toEqual(everyone);
});

test("floaters follow avatars, and stand apart for the bot and the program", async () => {
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.toSorted());
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest\n♥\nReady");
  const place = (name: string) => olive.prims.floaterOf(name)?.Position;
  const overhead = ({ name, position: { x, y, z } }: Avatar) => distance(place(name), { x, y, z: z + 1.6 });
  await simulator.teleport(gus.name, 131, 125);
  await expect.poll(() => gus.position.x).toBeCloseTo(131);
  for (const avatar of both) await expect.poll(() => overhead(avatar)).toBeLessThan(0.5);
  expect(distance(place(gus.name), place(olive.name))).toBeGreaterThan(2);
  const standing = [place(everyone[1]), place(ADA)];
  expect(distance(standing[0], standing[1])).toBeGreaterThan(1);
  for (const spot of standing) expect(distance(spot, olive.prims.prim(first.key).Position)).toBeCloseTo(2.2, 0);
});

test("a kick unseats the right avatar, and their floater goes", async () => {
  await olive.press(first.key, "Host menu", "Players", "Kick", gus.name);
  await gus.hears(first.key, /^Gus Guest is removed by the host\.$/);
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.filter((name) => name !== gus.name).sort());
});

test("the lock shows, and refuses a guest in private until it is lifted", async () => {
  await openHostMenu(first);
  await olive.press(first.key, "Security", "Lock");
  await expect.poll(() => gus.prims.text(first.key)).toBe("GAME LOCKED");
  await expect.poll(() => gus.prims.floaterOf(ADA)?.Text).toContain("GAME LOCKED");
  await gus.touch(first.key);
  const refusal = await gus.hears(first.key, /locked/);
  expect(olive.heardFrom(first.key)).not.toContain(refusal);
  expect(await seated(first)).not.toContain(gus.name);
  await openHostMenu(first);
  await olive.press(first.key, "Security", "Unlock");
  await gus.hears(first.key, /^The host unlocks the game\.$/);
  await gus.touch(first.key);
  await gus.press(first.key, "Ready");
  await expect.poll(() => gus.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest\n♥\nReady");
});

test("the game starts, and a number dialog offers only free numbers", async () => {
  await olive.press(first.key, "Start");
  await gus.hears(first.key, /is in peril!$/);
  await gus.dialogWith(first.key, "Pick for me");
  await olive.dialogWith(first.key, "Pick for me");
  await expect.poll(() => gus.prims.floaterOf(everyone[1])?.Text).toMatch(/\nPicks: \d/);
  await gus.touch(first.key);
  const { Buttons } = await gus.dialogWith(first.key, "Pick for me");
  const view = await ada.view(first.code);
  const offered = Buttons.map(Number)
    .filter(Boolean)
    .sort((a, b) => a - b);
  expect(offered.length).toBeGreaterThan(3);
  for (const taken of view.players.flatMap(({ picks }) => picks)) expect(offered).not.toContain(taken);
  const picks = offered.slice(0, view.picksEach);
  await gus.press(first.key, ...picks.map(String));
  await olive.hears(first.key, new RegExp(`^Gus Guest picks ${listText(picks)}\\.$`));
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toContain(`\nPicks: ${picks.join(", ")}\n`);
});

test("the table says that its server is away, and resumes the game when it is back", async () => {
  const before = await ada.view(first.code);
  await server.kill();
  await expect.poll(() => gus.prims.text(first.key)).toContain("cannot reach its server");
  await olive.touch(first.key);
  await olive.hears(first.key, /waiting for its server/);
  await server.start();
  await expect.poll(() => gus.prims.text(first.key)).toBe("Peril Dice");
  await olive.dialogWith(first.key, "Pick for me");
  expect(await ada.view(first.code)).toMatchObject({ game: before.game, round: 1, phase: "picking" });
});

test("a region restart resumes the game, with one floater each", async () => {
  const before = await ada.view(first.code);
  for (const avatar of both) await avatar.logOut();
  await simulator.shutDown();
  await simulator.start();
  for (const avatar of both) await avatar.logIn();
  gus.prims.startRecording();
  await eventually(() => olive.touch(first.key));
  await olive.dialogWith(first.key, "Pick for me");
  expect(await ada.view(first.code)).toMatchObject({ game: before.game, round: 1, phase: "picking" });
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.toSorted());
  floaterKeys = everyone.map((name) => String(gus.prims.floaterOf(name)?.FullID));
});

test("two avatars, the bot and the program play to victory, with confetti", async () => {
  result = await playToVictory(first, both, ada);
  const winner = result.lastGame?.winnerName ?? "";
  expect(result.lastGame?.byDefault).toBe(false);
  for (const avatar of both) expect(await avatar.hears(first.key, /wins!$/)).toContain(winner);
  await expect.poll(() => gus.prims.historyOf(first.key).map(({ particles }) => particles)).toContain(80);
  const shown = (part: string) => gus.prims.historyOf(parts[part]).map(({ text }) => text);
  await expect.poll(() => shown("status")).toContainEqual(expect.stringMatching(/^Victory\n/));
  await expect.poll(() => shown("dice")).toContainEqual(expect.stringMatching(/^\d+ on the d\d+$/));
  for (const name of [olive.name, gus.name, ADA]) {
    const row = `. ${name} ${name === winner ? "1W 0L" : "0W 1L"}`;
    await expect.poll(() => gus.prims.text(parts.leaderboard)).toContain(row);
  }
});

test("every roll was announced once, and every avatar in peril got the roll dialog", async () => {
  const { events } = await ada.get(`/api/tables/${first.code}/events`);
  const rolls = events.filter(({ type }) => type === "rolled");
  for (const avatar of both) {
    const announced = avatar.heardFrom(first.key).flatMap((line) => / rolls (\d+) on /.exec(line)?.[1] ?? []);
    expect(announced.map(Number)).toEqual(rolls.map(({ value }) => value));
    const id = result.players.find(({ name }) => name === avatar.name)?.id;
    const asked = avatar.dialogs.filter(({ Buttons }) => Buttons.includes("Roll"));
    expect(asked).toHaveLength(rolls.filter(({ playerId }) => playerId === id).length);
  }
});

test("each loser's floater showed 0 hearts for at least a second, and then went", async () => {
  const { events } = await ada.get(`/api/tables/${first.code}/events`);
  const falls = events.filter(({ type, lives }) => type === "rolled" && lives === 0);
  expect(falls).toHaveLength(3);
  for (const fall of falls) {
    const key = floaterKeys[everyone.indexOf(result.players.find(({ id }) => id === fall.playerId)?.name)];
    const fromFall = () => {
      const history = gus.prims.historyOf(key);
      const index = history.findIndex(({ text }) => text?.includes("\n♡\n"));
      return index < 0 ? [] : history.slice(index);
    };
    const next = () => fromFall().find(({ text }) => !text?.includes("\n♡\n"));
    await expect.poll(next).toBeDefined();
    expect(next().at - fromFall()[0].at).toBeGreaterThanOrEqual(1000);
    // At a brisk pace the next lobby may seat the last loser again before their floater has gone.
    if (fall === falls.at(-1)) expect(next().text ?? "gone").toMatch(/^gone$|\n♥\n/);
    else expect(next().text).toBeNull();
  }
});

test("the IAR rezzes a second table, which plays its own game beside the first", async () => {
  await simulator.command(`load iar ${OWNER} / ${PASSWORD} "${kit}/peril-dice.iar"`, /Loaded 1 items/);
  await expect.poll(async () => (await ada.view(first.code)).phase).toBe("lobby");
  await expect.poll(() => gus.prims.floaterNames()).toEqual(everyone.toSorted());
  second = await tableOf(olive, await rezFromInventory(olive, "Peril Dice", 138, 128));
  expect(second.code).not.toBe(first.code);
  const { seq } = await ada.view(first.code);
  const browser = await ownersBrowser(second);
  await browser.send(second.code, { type: "set_rules", rules: { lives: 1, pace: "brisk", picking: "together" } });
  await ada.send(second.code, { type: "join" });
  await gus.touch(second.key);
  await gus.press(second.key, "Ready");
  await gus.hears(second.key, /^Gus Guest is ready\.$/);
  await expect.poll(() => gus.prims.floaterNames()).toEqual([...everyone, gus.name, ADA].sort());
  await ada.send(second.code, { type: "start" });
  const { lastGame } = await playToVictory(second, [gus], ada);
  expect(await gus.hears(second.key, /wins!$/)).toContain(lastGame?.winnerName);
  expect((await ada.view(first.code)).seq).toBe(seq);
});

test("a re-rezzed table resets its game and keeps its leaderboard", async () => {
  const leaderboard = gus.prims.text(parts.leaderboard);
  const { rows } = await ada.get(`/api/tables/${first.code}/leaderboard`);
  expect(rows).not.toEqual([]);
  expect(await seated(first)).not.toEqual([]);
  const oldFloater = String(gus.prims.floaterOf(everyone[1])?.FullID);
  first.key = await takeAndRez(olive, first.key, 126, 130);
  await expect.poll(() => gus.prims.historyOf(oldFloater).at(-1)?.text).toBeNull();
  await expect.poll(() => gus.prims.text(first.key)).toContain("looking for its table");
  await expect.poll(() => gus.prims.text(first.key)).toBe("Peril Dice\nTouch to join");
  expect(await seated(first)).toEqual([]);
  parts = await olive.partsOf(first.key);
  await expect.poll(() => gus.prims.text(parts.leaderboard)).toBe(leaderboard);
  expect((await ada.get(`/api/tables/${first.code}/leaderboard`)).rows).toEqual(rows);
  await gus.touch(first.key);
  await expect.poll(() => seated(first)).toEqual([gus.name]);
});

test("a bad config line is reported with its number, and the others apply", async () => {
  const lines = ["# Higher", "dice_offset=<0, 0, 2>", "status_offset=<0, two, 3>", "leaderboard_offset=<4, 2, 1>"];
  await saveNotecard(olive, first.key, "config", notecard("config", lines.join("\n")).data);
  await olive.hears(first.key, /^config line 3 was skipped: an offset looks like/);
  await expect.poll(() => gus.prims.prim(parts.dice).Position?.z).toBeCloseTo(2);
  await expect.poll(() => gus.prims.prim(parts.leaderboard).Position?.x).toBeCloseTo(4);
  expect(gus.prims.prim(parts.status).Position?.z).toBeCloseTo(3.1);
});

test("the table's script alone in one prim is playable", async () => {
  const key = await onePrimWith({ table: readFileSync(join(kit, "table.lsl"), "utf8") }, 128, 120);
  const { code } = await tableOf(olive, key);
  await ada.send(code, { type: "join" });
  await gus.touch(key);
  await gus.press(key, "Ready");
  await gus.hears(key, /^Gus Guest is ready\.$/);
  expect(gus.prims.text(key)).toBe(`Peril Dice\nTouch to join\n${ADA} ♥♥♥\nGus Guest ♥♥♥`);
  await ada.send(code, { type: "start" });
  await playUntil({ key, code }, [gus], ada, ({ lastRoll }) => lastRoll !== null);
  await gus.hears(key, / rolls \d+ on the d\d+\./);
  await expect.poll(() => gus.prims.text(key)).toMatch(/\d+ on the d\d+/);
});

test("an old table's leaderboard is printed, and imported by way of the owner's one-time link", async () => {
  const data = { lb_count: 1, lb_player_0: "Zoë, the: Old", lb_wins_0: 7, lb_losses_0: 2 };
  const writes = Object.entries(data).map(([name, value]) => `llLinksetDataWrite("${name}", "${value}");`);
  const old = `default { state_entry() { ${writes.join(" ")} llSleep(1.0); llResetOtherScript("printer"); } }`;
  const key = await onePrimWith({ old, printer: readFileSync(join(kit, "old-leaderboard.lsl"), "utf8") }, 124, 124);
  await olive.hears(key, /^Done/);
  const browser = await ownersBrowser(first);
  const pasted = olive.heardFrom(key).map((line) => `[12:00] Object: ${line}`);
  await browser.ok("POST", `/api/tables/${first.code}/leaderboard/import`, pasted.join("\n"));
  await expect.poll(() => gus.prims.text(parts.leaderboard)).toContain("1. Zoë, the: Old 7W 2L");
});
