import { expect, test } from "vitest";
import { PART_COUNT } from "../../src/inworld/furniture/index.ts";
import { asset } from "../../src/inworld/kit/assets.ts";
import { Client } from "../support/client.ts";
import { cubeOar, floaterWith, TEXTURES } from "./archives.ts";
import {
  contentsOf,
  deed,
  forbidCopying,
  grantPermissions,
  pasteScript,
  rezFromInventory,
  sell,
  takeCopy,
} from "./building.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

// A table that is built as the kit's README says for Second Life, and then copied, sold and deeded.

const { server, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ada = await Client.named(server.url, "Ada");
const PERMISSION_CHANGE_LINKS = 0x80;

let original: Table;
let copy: Table;
let rows: object[];

/** The object still drives the same table, whose leaderboard is whole. */
async function expectOriginalKept(newcomer: string) {
  await (await Client.named(server.url, newcomer)).send(original.code, { type: "join" });
  await new Furniture(gus, original).reads(newcomer.toUpperCase());
  expect(await original.leaderboard()).toEqual(rows);
}

test("a cube with the textures, the floater and the pasted scripts builds itself, once it may link", async () => {
  const floaterScript = asset("script", "New Script", kitFile("floater.lsl"));
  const key = await loadOar(
    await cubeOar([...TEXTURES, floaterWith(floaterScript)], [128, 128, 21.25], [floaterScript]),
  );
  const granted = grantPermissions(olive);
  for (const [index, name] of ["table", "layout", "rezzer"].entries()) {
    await pasteScript(olive, key, `New Script ${index + 1}`, kitFile(`${name}.lsl`));
  }
  original = await Table.announcedTo(olive, key);
  expect(await granted).toBe(PERMISSION_CHANGE_LINKS);
  await olive.hears(key, /parts are linked/, 180_000);
  await new Furniture(gus, original).untilPainted();
  expect(gus.prims.childrenOf(key)).toHaveLength(PART_COUNT);
  expect(gus.prims.roots()).toHaveLength(1);
  const [part] = gus.prims.childrenOf(key);
  expect(await contentsOf(olive, String(part.FullID))).toEqual([]);
});

test("it plays a game", async () => {
  const furniture = new Furniture(gus, original);
  const browser = await original.browserOf(olive);
  await browser.send(original.code, { type: "set_rules", rules: { lives: 1, pace: "brisk" } });
  await ada.send(original.code, { type: "join" });
  await furniture.sit(4);
  await furniture.reads("GUS GUEST");
  await furniture.press("ready");
  await expect.poll(() => gus.prims.floaterOf(gus.name)?.Text).toBe("Gus Guest ♥\nReady");
  await ada.send(original.code, { type: "start" });
  await original.playByButtons([furniture], ada);
  await furniture.reads(/^\d GUS GUEST \d-\d$/);
  rows = await original.leaderboard();
  gus.stand();
});

test("the owner's copy gets a table of its own, and the original keeps its", async () => {
  await takeCopy(olive, original.key);
  copy = await Table.announcedTo(olive, await rezFromInventory(olive, "Peril Dice", 140, 128));
  expect(copy.code).not.toBe(original.code);
  await new Furniture(gus, copy).untilPainted();
  await expectOriginalKept("Bea");
});

test("a copy that is bought is the buyer's own table, and the original keeps its", async () => {
  await sell(olive, gus, original.key, "copy");
  const bought = await Table.announcedTo(gus, await rezFromInventory(gus, "Peril Dice", 116, 128));
  expect([original.code, copy.code]).not.toContain(bought.code);
  await bought.openHostMenu(gus);
  await expectOriginalKept("Cal");
});

test("a table that is sold is hosted by its buyer, who is told once that its floater is no-copy", async () => {
  await forbidCopying(olive, copy.key, "Peril Floater");
  await sell(olive, gus, copy.key, "original");
  const sold = await Table.announcedTo(gus, copy.key);
  expect(sold.code).not.toBe(copy.code);
  await ada.send(sold.code, { type: "join" });
  await gus.hears(sold.key, /is no-copy/);
  await sold.openHostMenu(gus);
  await gus.press(sold.key, "Players", "Add a bot");
  await gus.hears(sold.key, /, a bot, /);
  expect(gus.heardFrom(sold.key).filter((line) => line.includes("is no-copy"))).toHaveLength(1);
  expect((await contentsOf(gus, sold.key)).map(({ name }) => name)).toContain("Peril Floater");
});

test("a deeded table keeps its leaderboard, and whoever deeded it is its host", async () => {
  await deed(olive, original.key);
  const root = olive.prims.prim(original.key);
  await expect
    .poll(() => olive.learnNames([root]).then(() => String(root.OwnerID)))
    .not.toBe(String(olive.bot.agentID()));
  await original.openHostMenu(olive);
  expect((await olive.dialogWith(original.key, "Players")).Message).toContain(original.code);
  await expectOriginalKept("Dee");
});
