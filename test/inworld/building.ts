import { type InventoryItem, Vector3 } from "@caspertech/node-metaverse";
import { createTarGzip } from "nanotar";
import { asset } from "../../src/inworld/kit/assets.ts";
import { linksetXml, type Prim } from "../../src/inworld/kit/linkset.ts";
import type { Vector } from "../../src/inworld/wire/orders.ts";
import { type Avatar, eventually } from "./avatar.ts";

// What an owner does with a viewer's build tools.

export async function newRoot(owner: Avatar, make: () => Promise<unknown>) {
  const large = () => owner.prims.roots().filter((root) => !owner.prims.floaters().includes(root));
  const before = large().map(({ FullID }) => String(FullID));
  await make();
  const root = await eventually(() => {
    const made = large().find(({ FullID }) => !before.includes(String(FullID)));
    if (!made) throw new Error("No new object appeared.");
    return made;
  });
  return String(root.FullID);
}

function spot(owner: Avatar, x: number, y: number) {
  return new Vector3([x, y, owner.position?.z ?? 0]);
}

async function rez(owner: Avatar, item: InventoryItem, x: number, y: number) {
  // The library does not recognise an object whose owner changes as it is rezzed, and would report a time-out.
  const key = await newRoot(owner, async () => void item.rezInWorld(spot(owner, x, y)).catch(() => undefined));
  await owner.prims.prim(key).deselect();
  return key;
}

export async function rezFromInventory(owner: Avatar, name: string, x: number, y: number) {
  const folder = owner.bot.clientCommands.inventory.getInventoryRoot();
  await folder.populate(false);
  const item = folder.items.find((candidate) => candidate.name === name);
  if (!item) throw new Error(`The inventory has no "${name}".`);
  return rez(owner, item, x, y);
}

export async function takeAndRez(owner: Avatar, key: string, x: number, y: number) {
  const prim = owner.prims.prim(key);
  await owner.learnNames([prim]);
  const item = await prim.takeToInventory();
  return rez(owner, item, x, y);
}

/** A region archive of one plain prim that holds these scripts, by name. */
export function onePrimOar(sources: Record<string, string>, position: Vector) {
  const contents = Object.entries(sources).map(([name, source]) => asset("script", name, source));
  const prim: Prim = { name: "Object", profile: "Square", size: [0.5, 0.5, 0.5], colour: [1, 1, 1], contents };
  return createTarGzip([
    { name: "archive.xml", data: '<archive major_version="0" minor_version="8"></archive>' },
    { name: "objects/prim.xml", data: linksetXml(prim, [], position) },
    ...contents.map(({ key, data }) => ({ name: `assets/${key}_script.lsl`, data })),
  ]);
}

export async function saveNotecard(owner: Avatar, key: string, name: string, content: Buffer) {
  const prim = owner.prims.prim(key);
  await prim.updateInventory();
  const item = prim.inventory.find((candidate) => candidate.name === name);
  if (!item) throw new Error(`The prim holds no "${name}".`);
  const { caps } = owner.bot.currentRegion;
  const { uploader } = await caps.capsPostXML("UpdateNotecardTaskInventory", {
    item_id: String(item.itemID),
    task_id: key,
  });
  await caps.capsRequestUpload(uploader, content);
}
