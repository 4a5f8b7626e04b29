import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { createTar, type TarFileInput } from "nanotar";
import { CHAIR_PARTS, PART_COUNT } from "../furniture/index.ts";
import { COLOURS, type Vector } from "../wire/orders.ts";
import { ASSET_TYPES, type Asset, asset, keyOf, notecard } from "./assets.ts";
import { CONFIG_TEXT } from "./config.ts";
import { CREATED, EVERY_PERMISSION, linksetXml, type Prim } from "./linkset.ts";
import { xml } from "./xml.ts";

export interface ArchiveSources {
  /** Those of the root prim, by name. */
  scripts: Record<string, string>;
  floater: string;
  /** JPEG 2000 codestreams, by name. */
  textures: Record<string, Buffer>;
}

const NAME = "Peril Dice";
const FLOATER = "Peril Floater";
/** In the middle of a new region, where the ground is at 25 m. */
export const POSITION: Vector = [128, 128, 25.25];
const WOOD: Vector = [0.25, 0.14, 0.08];

/** The table for OpenSimulator, as a region's archive and as an inventory's. The server gives its parts their shapes. */
export async function archivesOf({
  scripts,
  floater,
  textures,
}: ArchiveSources): Promise<{ oar: Buffer; iar: Buffer }> {
  const floaterScript = asset("script", "floater", floater);
  const contents = [
    ...Object.entries(scripts).map(([name, source]) => asset("script", name, source)),
    ...Object.entries(textures).map(([name, image]) => asset("texture", name, image)),
    notecard("config", CONFIG_TEXT),
    asset("object", FLOATER, linksetXml({ ...smallBox(FLOATER), contents: [floaterScript] }, [], POSITION)),
  ];
  const root: Prim = { name: NAME, profile: "Square", size: [0.5, 0.5, 0.5], colour: WOOD, contents };
  // OpenSimulator's scripts cannot set another prim's click action.
  const parts = Array.from({ length: PART_COUNT }, (_, index) => ({
    ...smallBox(`peril:${index + 1}`),
    clickToSit: CHAIR_PARTS.includes(index + 1),
  }));
  const table = asset("object", NAME, linksetXml(root, parts, POSITION));
  const assets = [floaterScript, ...contents];
  return {
    oar: await archive("0.8", assets, { name: `objects/${NAME}__${table.key}.xml`, data: table.data }),
    iar: await archive("0.3", [...assets, table], {
      name: `inventory/${NAME}__${table.key}.xml`,
      data: itemXml(table),
    }),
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

function archive(version: string, assets: Asset[], entry: TarFileInput): Promise<Buffer> {
  const [major, minor] = version.split(".");
  const included = xml({ assets_included: "True" });
  const files = [
    { name: "archive.xml", data: `<archive major_version="${major}" minor_version="${minor}">${included}</archive>` },
    entry,
    ...assets.map(({ type, key, data }) => ({ name: `assets/${key}_${ASSET_TYPES[type].ending}`, data })),
  ];
  return promisify(gzip)(createTar(files, { attrs: { mtime: CREATED * 1000 } }));
}
