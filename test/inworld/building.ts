import { type InventoryItem, PacketFlags, UUID, Vector3 } from "@caspertech/node-metaverse";
import * as messages from "@caspertech/node-metaverse/dist/lib/classes/MessageClasses.js";
import { DeRezDestination } from "@caspertech/node-metaverse/dist/lib/enums/DeRezDestination.js";
import { Message } from "@caspertech/node-metaverse/dist/lib/enums/Message.js";
import { PermissionMask } from "@caspertech/node-metaverse/dist/lib/enums/PermissionMask.js";
import { POSITION } from "../../src/inworld/kit/archives.ts";
import { notecard } from "../../src/inworld/kit/assets.ts";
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

async function rez(owner: Avatar, item: InventoryItem, x: number, y: number) {
  const spot = new Vector3([x, y, POSITION[2]]);
  // The library does not recognise an object whose owner changes as it is rezzed, and would report a time-out.
  const key = await newRoot(owner, async () => void item.rezInWorld(spot).catch(() => undefined));
  await owner.prims.prim(key).deselect();
  return key;
}

export async function rezFromInventory(owner: Avatar, name: string, x: number, y: number) {
  const root = owner.bot.clientCommands.inventory.getInventoryRoot();
  const folders = [root, ...root.getChildFolders().filter((folder) => folder.name === "Objects")];
  const item = await eventually(async () => {
    for (const folder of folders) await folder.populate(false);
    const items = folders.flatMap((folder) => folder.items);
    return itemNamed(items, name);
  });
  return rez(owner, item, x, y);
}

export async function takeAndRez(owner: Avatar, key: string, x: number, y: number) {
  const prim = owner.prims.prim(key);
  await owner.learnNames([prim]);
  const item = await prim.takeToInventory();
  return rez(owner, item, x, y);
}

export async function saveConfig(owner: Avatar, key: string, ...lines: string[]) {
  const item = itemNamed(await contentsOf(owner, key), "config");
  const { caps } = owner.bot.currentRegion;
  const { uploader } = await caps.capsPostXML("UpdateNotecardTaskInventory", {
    item_id: String(item.itemID),
    task_id: key,
  });
  await caps.capsRequestUpload(uploader, notecard("config", lines.join("\n")).data);
}

/** Replaces the script of that name, or makes a new one. */
export async function pasteScript(owner: Avatar, key: string, name: string, source: Buffer) {
  const existing = (await contentsOf(owner, key)).find((item) => item.name === name);
  const item = existing ?? (await owner.prims.prim(key).rezScript(name, ""));
  await item.updateScript(source);
}

export async function contentsOf(owner: Avatar, key: string) {
  const prim = owner.prims.prim(key);
  await prim.updateInventory();
  return prim.inventory;
}

export async function takeCopy(owner: Avatar, key: string) {
  const { folderID } = owner.bot.clientCommands.inventory.getInventoryRoot();
  await owner.prims.prim(key).deRezObject(DeRezDestination.AgentInventoryCopy, UUID.random(), folderID);
}

/** Says yes to the next script that asks, and gives the permissions that it asked for. */
export async function grantPermissions(owner: Avatar): Promise<number> {
  const { Data } = await owner.bot.currentRegion.circuit.waitForMessage(Message.ScriptQuestion, 60_000);
  await send(owner, new messages.ScriptAnswerYesMessage(), { Data });
  return Data.Questions;
}

/** Unticks Copy for the next owner of an item in the contents. */
export async function forbidCopying(owner: Avatar, key: string, name: string) {
  const item = itemNamed(await contentsOf(owner, key), name);
  item.permissions.nextOwnerMask &= ~PermissionMask.Copy;
  // Renaming sends the whole item.
  await item.rename(name);
}

export async function sell(owner: Avatar, buyer: Avatar, key: string, what: "original" | "copy") {
  const { ID } = owner.prims.prim(key);
  const terms = { SaleType: what === "original" ? 1 : 2, SalePrice: 0 };
  await send(owner, new messages.ObjectSaleInfoMessage(), { ObjectData: [{ LocalID: ID, ...terms }] });
  await owner.learnNames([owner.prims.prim(key)]);
  const CategoryID = buyer.bot.clientCommands.inventory.getInventoryRoot().folderID;
  const purchase = { ObjectData: [{ ObjectLocalID: ID, ...terms }] };
  await send(buyer, new messages.ObjectBuyMessage(), purchase, { GroupID: UUID.zero(), CategoryID });
}

/**
 * A simulator on SQLite has no groups. The region's owner can still leave an object as a deed does, with one key
 * as both its owner and its group, by the admin menu's Force Owner.
 */
export function deed(owner: Avatar, key: string) {
  const group = UUID.random();
  return send(owner, new messages.ObjectOwnerMessage(), {
    HeaderData: { Override: true, OwnerID: group, GroupID: group },
    ObjectData: [{ ObjectLocalID: owner.prims.prim(key).ID }],
  });
}

function itemNamed(items: InventoryItem[], name: string) {
  const item = items.find((candidate) => candidate.name === name);
  if (!item) throw new Error(`There is no "${name}" among: ${items.map((candidate) => candidate.name)}`);
  return item;
}

/** For the viewer's messages that the library has no command for. */
function send({ bot }: Avatar, message, blocks: object, agentData = {}) {
  const { circuit } = bot.currentRegion;
  const AgentData = { AgentID: bot.agentID(), SessionID: circuit.sessionID, ...agentData };
  const sequence = circuit.sendMessage(Object.assign(message, { AgentData }, blocks), PacketFlags.Reliable);
  return circuit.waitForAck(sequence, 10_000);
}
