import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { contentsOf, deed, forbidCopying, rezFromInventory, sell } from "./building.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

const { server, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;
const ada = await Client.named(server.url, "Ada");

let original: Table;
let bought: Table;

/** The object still shows the same table, and its leaderboard. */
async function expectOriginalKept(newcomer: string) {
  const player = await Client.named(server.url, newcomer);
  await player.send(original.code, { type: "join" });
  await player.send(original.code, { type: "ready", ready: true });
  const furniture = new Furniture(gus, original);
  await furniture.reads(newcomer.toUpperCase());
  await furniture.reads("1 ZOE 7-2");
}

test("a table has a leaderboard", async () => {
  original = await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar")));
  const browser = await original.browserOf(olive);
  await browser.ok("POST", `/api/tables/${original.code}/leaderboard/import`, "name,wins,losses\nZoë,7,2");
  await new Furniture(gus, original).untilPainted("1 ZOE 7-2");
});

test("a copy that is bought is the buyer's own table, and the original keeps its", async () => {
  await sell(olive, gus, original.key, "copy");
  bought = await Table.announcedTo(gus, await rezFromInventory(gus, "Peril Dice", 116, 128));
  expect(bought.code).not.toBe(original.code);
  expect(await bought.leaderboard()).toEqual([]);
  await bought.openHostMenu(gus);
  await expectOriginalKept("Cal");
});

test("a table that is sold is hosted by its buyer, who is told once that its floater is no-copy", async () => {
  await forbidCopying(gus, bought.key, "Peril Floater");
  await sell(gus, olive, bought.key, "original");
  const sold = await Table.announcedTo(olive, bought.key);
  expect(sold.code).not.toBe(bought.code);
  await ada.send(sold.code, { type: "join" });
  await olive.hears(sold.key, /is no-copy/);
  await sold.openHostMenu(olive);
  await olive.press(sold.key, "Players", "Add a bot");
  await olive.hears(sold.key, /, a bot, /);
  expect(olive.heardFrom(sold.key).filter((line) => line.includes("is no-copy"))).toHaveLength(1);
  expect((await contentsOf(olive, sold.key)).map(({ name }) => name)).toContain("Peril Floater");
});

test("a deeded table keeps its leaderboard, and whoever deeded it is its host", async () => {
  await deed(olive, original.key);
  const root = olive.prims.prim(original.key);
  await expect
    .poll(() => olive.learnNames([root]).then(() => String(root.OwnerID)))
    .not.toBe(String(olive.bot.agentID()));
  await expectOriginalKept("Dee");
  // With no group to name as its owner, the simulator opens no dialog for this object. Start is a host's right too.
  const refusal = gus.hearsNext(original.key, /Cal.* start/);
  await new Furniture(gus, original).press("start");
  await refusal;
  await new Furniture(olive, original).press("start");
  await expect.poll(async () => (await original.view()).phase).toBe("picking");
});
