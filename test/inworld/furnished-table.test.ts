import { AssetType } from "@caspertech/node-metaverse";
import { expect, test } from "vitest";
import { CHAIR_PARTS } from "../../src/inworld/furniture/index.ts";
import { Client } from "../support/client.ts";
import { TEXTURES } from "./archives.ts";
import { rezFromInventory } from "./building.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { OWNER, PASSWORD } from "./simulator.ts";
import { Table } from "./table.ts";
import { distance } from "./visible-prims.ts";

// The table of the kit's archives, played on its number board.

const { server, simulator, avatars, kit, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ADA = "Äda | 100%";
const ada = await Client.named(server.url, ADA);
const RULES = { lives: 1, pace: "brisk", picking: "together" };

let table: Table;
let olives: Furniture;
let guss: Furniture;
let parts: Record<string, string>;
let browser: Client;

const picksOf = async (name: string) => (await table.view()).players.find((player) => player.name === name).picks;
const glowing = () => olives.freeNumbers().flatMap(({ number, glows }) => (glows ? number : []));

test("the OAR's table introduces itself to its owner alone, and takes shape in at most 74 prims", async () => {
  gus.prims.startRecording();
  table = await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar")));
  [olives, guss] = avatars.map((avatar) => new Furniture(avatar, table));
  for (const furniture of [olives, guss]) await furniture.untilPainted();
  expect(gus.prims.childrenOf(table.key).length + 1).toBeLessThanOrEqual(74);
  expect(gus.prims.roots()).toHaveLength(1);
  expect(gus.heardFrom(table.key)).toEqual([]);
  await guss.shows({ kind: "status", status: "title" });
  await guss.shows({ kind: "die", sides: 20, value: null });
  for (const { key, data } of TEXTURES) {
    expect((await gus.bot.clientCommands.asset.downloadAsset(AssetType.Texture, key)).equals(data)).toBe(true);
  }
});

test("the screen shows the whole board page", async () => {
  parts = await olive.partsOf(table.key);
  const screen = gus.prims.childrenOf(table.key).find(({ MediaURL }) => MediaURL);
  const faces = await gus.prims.mediaOn(String(screen.FullID));
  const side = faces.findIndex(Boolean);
  expect(faces[side]).toMatchObject({ current_url: `${server.url}/t/${table.code}/board` });
  const { repeatU, repeatV, offsetU, offsetV } = gus.prims.face(String(screen.FullID), side);
  expect([repeatU, repeatV, offsetU, offsetV]).toEqual([1, 1, 0, 0].map((value) => expect.closeTo(value, 3)));
});

test("sitting down joins, and the boards spell who is there", async () => {
  browser = await table.browserOf(olive);
  await browser.send(table.code, { type: "set_rules", rules: RULES });
  olive.dialogs.length = 0;
  await olives.sit(2);
  await guss.reads("WAITING FOR ANOTHER PLAYER");
  await guss.sit(7);
  await gus.hears(table.key, /^You have a seat\. House rules: 1 life/);
  await ada.send(table.code, { type: "join" });
  expect(await table.seated()).toEqual([olive.name, gus.name, ADA]);
  for (const name of ["OLIVE OWNER", "GUS GUEST", "ADA 100"]) await guss.reads(name);
  await guss.shows({ kind: "lives", seat: 2, lives: 1, most: 1 });
});

test("floaters stand apart, each avatar's by their chair", async () => {
  await expect.poll(() => gus.prims.floaterNames()).toEqual([olive.name, gus.name, ADA].sort());
  const root = gus.prims.prim(table.key).Position;
  const nearestChair = ({ name }) => {
    const { x, y } = gus.prims.floaterOf(name).Position;
    const gaps = CHAIR_PARTS.map((part) => gus.prims.prim(parts[part]).Position).map((chair) =>
      Math.hypot(root.x + chair.x - x, root.y + chair.y - y),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  await expect.poll(() => avatars.map(nearestChair)).toEqual([2, 7]);
  const [a, b, c] = gus.prims.floaters().map(({ Position }) => Position);
  expect(Math.min(distance(a, b), distance(b, c), distance(a, c))).toBeGreaterThan(0.5);
});

test("Ready and Start are buttons on the board", async () => {
  await ada.send(table.code, { type: "ready", ready: true });
  await olives.reads("WAITING FOR GUS GUEST TO BE READY");
  await guss.press("ready");
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest ♥\nReady");
  await olives.reads("WAITING FOR OLIVE OWNER TO START");
  await olive.hears(table.key, /^Everyone is ready\. Touch Start\.$/);
  await olives.press("start");
  for (const avatar of avatars) await avatar.hears(table.key, /^Your turn: touch 3 numbers/);
  await guss.reads("WAITING FOR 3 PLAYERS: PICK 3 NUMBERS");
  await expect
    .poll(() => guss.freeNumbers().map(({ number }) => number))
    .toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test("the object answers touches on numbers by itself, even while its server is stopped", async () => {
  server.child.kill("SIGSTOP");
  try {
    expect(await guss.touchNumber(12)).toBe("You chose 12. 2 to go.");
    expect(await guss.touchNumber(5)).toBe("You chose 5. 1 to go.");
    await expect.poll(glowing).toEqual([5, 12]);
    expect(await guss.touchNumber(5)).toBe("You put 5 back. 2 to go.");
    await expect.poll(glowing).toEqual([12]);
    await guss.touchNumber(12);
  } finally {
    server.child.kill("SIGCONT");
  }
});

test("of two avatars who reach for one number at once, only one gets it", async () => {
  const answers = await Promise.all([olives.touchNumber(7), guss.touchNumber(7)]);
  expect(answers.toSorted()).toEqual(["7 is taken. Touch another.", "You chose 7. 2 to go."]);
  await (answers[0].includes("taken") ? guss : olives).touchNumber(7);
  await expect.poll(glowing).toEqual([]);
});

test("three touches pick three numbers, and the board shows who holds them", async () => {
  for (const number of [12, 1, 8]) await guss.touchNumber(number);
  await olive.hears(table.key, /^Gus Guest picks 1, 8 and 12\.$/);
  for (const number of [1, 8, 12]) await olives.shows({ kind: "number", number, holder: 1 });
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toContain("1, 8, 12");
  expect(await olives.touchNumber(8)).toBe("8 is taken. Touch another.");
});

test("Pick for me keeps the number that was touched", async () => {
  await olives.touchNumber(10);
  await olives.press("pick_for_me");
  await expect.poll(() => picksOf(olive.name)).toHaveLength(3);
  expect(await picksOf(olive.name)).toContain(10);
  await expect.poll(glowing).toEqual([]);
  await guss.reads("WAITING FOR ADA 100: PICK 3 NUMBERS");
});

test("standing up in a game is not leaving", async () => {
  gus.stand();
  await expect.poll(() => gus.isSitting).toBe(false);
  // Inputs are taken in order, so the answer to this touch shows that the server has heard of the standing up.
  await guss.press("menu");
  await gus.dialogWith(table.key, "Use dialogs");
  gus.dialogs.length = 0;
  expect((await table.view()).players[1]).toMatchObject({ name: gus.name, lives: 1, gone: false });
});

test("the game is played to victory with no dialog, and the die shows each roll", async () => {
  const dice = new Set<string>();
  const result = await table.playByButtons([olives, guss], ada, ({ phase }) => {
    for (const { picture } of guss.facesWith({ kind: "die" })) dice.add(`${picture.value} of ${picture.sides}`);
    return phase === "finished" && guss.facesWith({ kind: "status", status: "victory" }).length > 0;
  });
  const rolls = (await table.events()).filter(({ type }) => type === "rolled");
  expect([...dice]).toEqual(expect.arrayContaining(rolls.map(({ value, die }) => `${value} of ${die}`)));
  expect(avatars.flatMap(({ dialogs }) => dialogs)).toEqual([]);

  const winner = result.lastGame.winnerName;
  expect(await gus.hears(table.key, /wins!$/)).toContain(winner);
  await expect.poll(() => gus.prims.historyOf(table.key).map(({ particles }) => particles)).toContain(80);
  await guss.reads(winner === gus.name ? "1 GUS GUEST 1-0" : /^[23] GUS GUEST 0-1$/);
});

test("an avatar who asks for dialogs gets them, and the others do not", async () => {
  await expect.poll(async () => (await table.view()).phase).toBe("lobby");
  await guss.press("menu");
  // The menu from the game is still open, and has Use dialogs too.
  await gus.dialogWith(table.key, "Ready");
  await gus.press(table.key, "Use dialogs", "Ready");
  await ada.send(table.code, { type: "ready", ready: true });
  await olives.reads("WAITING FOR OLIVE OWNER TO START");
  await olives.press("start");
  await gus.press(table.key, "2", "4", "6");
  await expect.poll(() => picksOf(gus.name)).toEqual([2, 4, 6]);
  expect(olive.dialogs).toEqual([]);
});

test("touching the leaderboard turns its page", async () => {
  const rows = Array.from({ length: 12 }, (_, index) => `Veteran ${index + 1},${99 - index},5`);
  await browser.ok("POST", `/api/tables/${table.code}/leaderboard/import`, ["name,wins,losses", ...rows].join("\n"));
  await guss.reads("1 VETERAN 1 99-5");
  await guss.reads("10 VETERAN 10 90-5");
  const { key, side } = await guss.shows({ kind: "panel", board: "leaderboard" });
  gus.touch(key, side);
  await guss.reads("11 VETERAN 11 89-5");
  gus.touch(key, side);
  await guss.reads("1 VETERAN 1 99-5");
});

test("the IAR rezzes a second table, which plays its own game beside the first", async () => {
  await simulator.command(`load iar ${OWNER} / ${PASSWORD} "${kit}/peril-dice.iar"`, /Loaded 1 items/);
  const second = await Table.announcedTo(olive, await rezFromInventory(olive, "Peril Dice", 140, 128));
  const furniture = new Furniture(gus, second);
  await furniture.untilPainted();
  const { seq } = await table.view();
  await (await second.browserOf(olive)).send(second.code, { type: "set_rules", rules: RULES });
  await ada.send(second.code, { type: "join" });
  await furniture.press("ready");
  await gus.hears(second.key, /^Gus Guest is ready\.$/);
  await expect.poll(() => gus.prims.floaterNames()).toEqual([olive.name, gus.name, gus.name, ADA, ADA].sort());
  await ada.send(second.code, { type: "start" });
  const { lastGame } = await second.playByButtons([furniture], ada);
  expect(await gus.hears(second.key, /wins!$/)).toContain(lastGame.winnerName);
  expect((await table.view()).seq).toBe(seq);
});
