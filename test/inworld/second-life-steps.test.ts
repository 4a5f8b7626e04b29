import { expect, test } from "vitest";
import { PART_COUNT } from "../../src/inworld/furniture/index.ts";
import { asset } from "../../src/inworld/kit/assets.ts";
import { Client } from "../support/client.ts";
import { cubeOar, floaterWith, TEXTURES } from "./archives.ts";
import { contentsOf, grantPermissions, pasteScript, rezFromInventory, takeCopy } from "./building.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

// A table that is built as the kit's README says for Second Life.

const { server, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ada = await Client.named(server.url, "Ada");
const PERMISSION_CHANGE_LINKS = 0x80;

let original: Table;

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
  gus.stand();
});

test("the owner's copy gets a table of its own, and the original keeps its", async () => {
  const rows = await original.leaderboard();
  await takeCopy(olive, original.key);
  const copy = await Table.announcedTo(olive, await rezFromInventory(olive, "Peril Dice", 140, 128));
  expect(copy.code).not.toBe(original.code);
  await new Furniture(gus, copy).untilPainted();
  await (await Client.named(server.url, "Bea")).send(original.code, { type: "join" });
  await new Furniture(gus, original).reads("BEA");
  expect(await original.leaderboard()).toEqual(rows);
});
