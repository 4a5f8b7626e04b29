import { gzipSync } from "node:zlib";
import { createTar, type TarFileInput } from "nanotar";
import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { COLOURS, type Vector } from "../wire/orders.ts";
import { ASSET_TYPES, type Asset, asset, keyOf, notecard } from "./assets.ts";
import { configText } from "./config.ts";
import { CREATED, EVERY_PERMISSION, linksetXml, type Prim } from "./linkset.ts";
import { xml } from "./xml.ts";

export interface ArchiveSources {
  table: string;
  layout: string;
  floater: string;
  /** A JPEG 2000 codestream. */
  atlas: Buffer;
}

const NAME = "Peril Dice";
const FLOATER = "Peril Floater";
/** On the ground in the middle of a new region. */
const POSITION: Vector = [128, 128, 25.5];
const FELT: Vector = [0.09, 0.33, 0.21];
const WOOD: Vector = [0.25, 0.14, 0.08];
const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => `seat${seat + 1}`);
const DISPLAYS = ["status", "dice", "leaderboard", "scoreboard", ...SEATS, "screen"];

/** The finished table for OpenSimulator, as a region's archive and as an inventory's. */
export function archivesOf(sources: ArchiveSources): { oar: Buffer; iar: Buffer } {
  const floaterScript = asset("script", "floater", sources.floater);
  const floater: Prim = { ...smallBox(FLOATER), phantom: true, contents: [floaterScript] };
  const atlas = asset("texture", "atlas", sources.atlas);
  const contents = [
    asset("script", "table", sources.table),
    asset("script", "layout", sources.layout),
    notecard("config", configText(sources.layout, atlas.key)),
    atlas,
    asset("object", FLOATER, linksetXml(floater, [], POSITION)),
  ];
  const root: Prim = {
    name: NAME,
    profile: "Circle",
    size: [2.4, 2.4, 1],
    foot: 0.45,
    colour: WOOD,
    topColour: FELT,
    contents,
  };
  const displays = DISPLAYS.map((display) => smallBox(`peril:${display}`));
  const table = asset("object", NAME, linksetXml(root, displays, POSITION));
  const assets = [floaterScript, ...contents];
  return {
    oar: archive("0.8", assets, { name: `objects/${NAME}__${table.key}.xml`, data: table.data }),
    iar: archive("0.3", [...assets, table], { name: `inventory/${NAME}__${table.key}.xml`, data: itemXml(table) }),
  };
}

function smallBox(name: string): Prim {
  return { name, profile: "Square", size: [0.1, 0.1, 0.1], colour: COLOURS.ink };
}

function itemXml({ name, type, key }: Asset): string {
  return xml({
    InventoryItem: {
      Name: name,
      ID: keyOf("item", key),
      AssetID: key,
      AssetType: ASSET_TYPES[type].number,
      InvType: ASSET_TYPES[type].number,
      CreatorUUID: keyOf("creator", NAME),
      CreationDate: CREATED,
      BasePermissions: EVERY_PERMISSION,
      CurrentPermissions: EVERY_PERMISSION,
      NextPermissions: EVERY_PERMISSION,
    },
  });
}

function archive(version: string, assets: Asset[], entry: TarFileInput): Buffer {
  const [major, minor] = version.split(".");
  const included = xml({ assets_included: "True" });
  const files = [
    { name: "archive.xml", data: `<archive major_version="${major}" minor_version="${minor}">${included}</archive>` },
    entry,
    ...assets.map(({ type, key, data }) => ({ name: `assets/${key}_${ASSET_TYPES[type].ending}`, data })),
  ];
  return gzipSync(createTar(files, { attrs: { mtime: CREATED * 1000 } }));
}
