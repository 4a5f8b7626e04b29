import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { saveConfig, takeAndRez } from "./building.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { SECOND_HOST } from "./simulator.ts";
import { Table } from "./table.ts";

// A furnished table loses a player, its server, its region and its place, and carries on.

const { server, simulator, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ada = await Client.named(server.url, "Ada");
const FIRST_ROUND = { game: 1, round: 1, phase: "picking" };

let table: Table;
let olives: Furniture;
let guss: Furniture;

test("a game starts, and waits for one avatar", async () => {
  table = await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar")));
  [olives, guss] = avatars.map((avatar) => new Furniture(avatar, table));
  await guss.untilPainted();
  const browser = await table.browserOf(olive);
  await browser.send(table.code, { type: "set_rules", rules: { lives: 1, pace: "brisk", picking: "together" } });
  await ada.send(table.code, { type: "join" });
  await guss.press("ready");
  await gus.hears(table.key, /^Gus Guest is ready\.$/);
  await ada.send(table.code, { type: "start" });
  await ada.send(table.code, { type: "pick", numbers: [1, 2, 3] });
  await olives.reads("WAITING FOR GUS GUEST: PICK 3 NUMBERS");
});

test("everyone sees that the awaited avatar has left the region, and he is asked again on his return", async () => {
  await gus.logOut();
  await olives.reads(/GUS GUEST.* LEFT THE REGION/);
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toContain("ABSENT");
  const prompt = gus.hearsNext(table.key, /^Your turn: touch 3 numbers/);
  await gus.logIn();
  await prompt;
  await olives.reads("WAITING FOR GUS GUEST: PICK 3 NUMBERS");
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).not.toContain("ABSENT");
});

test("the table says that its server is away, and resumes the game when it is back", async () => {
  await server.kill();
  await expect.poll(() => gus.prims.text(table.key)).toContain("cannot reach its server");
  await olives.press("menu");
  await olive.hears(table.key, /waiting for its server/);
  await server.start();
  await expect.poll(() => gus.prims.text(table.key)).toBe("");
  await olive.dialogWith(table.key, "Host menu");
  expect(await table.view()).toMatchObject(FIRST_ROUND);
});

test("a region restart resumes the game, with one floater each", async () => {
  for (const avatar of avatars) await avatar.logOut();
  await simulator.shutDown();
  await simulator.start();
  for (const avatar of avatars) await avatar.logIn();
  await olives.reads("WAITING FOR GUS GUEST: PICK 3 NUMBERS", 40_000);
  expect(await table.view()).toMatchObject(FIRST_ROUND);
  await expect.poll(() => gus.prims.floaterNames()).toEqual(["Ada", gus.name]);
  await guss.shows({ kind: "number", number: 4, holder: "free" });
  for (const number of [4, 5, 6]) await guss.touchNumber(number);
  await olive.hears(table.key, /^Gus Guest picks 4, 5 and 6\.$/);
});

test("server= moves the table to another address of its server, in mid-game", async ({ onTestFinished }) => {
  let connections = 0;
  const proxy = createServer((socket) => {
    connections++;
    pipeline(socket, connect(server.port, "127.0.0.1"), socket, () => socket.destroy());
  });
  await once(proxy.listen(server.port, SECOND_HOST), "listening");
  onTestFinished(() => void proxy.close());

  await saveConfig(olive, table.key, `server=http://${SECOND_HOST}:${server.port}`);
  await expect.poll(() => connections).toBeGreaterThan(0);
  const { lastGame } = await table.playByButtons([guss], ada);
  expect(await gus.hears(table.key, /wins!$/)).toContain(lastGame.winnerName);
  expect(olive.heardFrom(table.key).filter((line) => line.startsWith("Your table is ready"))).toHaveLength(1);
  await saveConfig(olive, table.key, "# The server is where it was.");
});

test("a re-rezzed table resets its game and keeps its leaderboard", async () => {
  const rows = await table.leaderboard();
  expect(rows).toHaveLength(2);
  await expect.poll(async () => (await table.view()).phase).toBe("lobby");
  await expect.poll(() => gus.prims.floaterNames()).toEqual(["Ada", gus.name]);
  table.key = await takeAndRez(olive, table.key, 126, 130);
  await expect.poll(() => gus.prims.floaters()).toEqual([]);
  await expect.poll(() => gus.prims.text(table.key)).toContain("looking for its table");
  await guss.reads("TAKE A SEAT TO PLAY", 60_000);
  expect(await table.seated()).toEqual([]);
  expect(await table.leaderboard()).toEqual(rows);
  await guss.reads(/^\d GUS GUEST \d-\d$/);
  await guss.sit(0);
  await expect.poll(() => table.seated()).toEqual([gus.name]);
});

test("a bad config line is reported with its number, and the others apply", async () => {
  const [die, status] = [await guss.shows({ kind: "die" }), await guss.shows({ kind: "status" })];
  const { z } = gus.prims.prim(status.key).Position;
  await saveConfig(olive, table.key, "# Higher", "dice_offset=<0, 0, 2>", "status_offset=<0, two, 3>", "atlas=atlas");
  const report = await olive.hears(table.key, /^config line 3 was skipped: an offset looks like/);
  expect(report).toContain("config line 4 was skipped: atlas should be a texture's key.");
  await expect.poll(() => gus.prims.prim(die.key).Position.z).toBeCloseTo(2);
  await guss.reads("GUS GUEST");
  expect(gus.prims.prim(status.key).Position.z).toBeCloseTo(z);
});
