import { BLANK } from "../displays/atlas.ts";
import type { Vector } from "../wire/orders.ts";
import { ASSET_TYPES, type Asset, keyOf } from "./assets.ts";
import { type Fields, xml } from "./xml.ts";

export const EVERY_PERMISSION = 0x7fffffff;
/** In seconds. It is fixed, so that the same kit is always the same bytes. */
export const CREATED = Date.UTC(2026, 0, 1) / 1000;

export interface Prim {
  name: string;
  profile: "Circle" | "Square";
  size: Vector;
  colour: Vector;
  clickToSit?: boolean;
  contents?: Asset[];
}

/** Children start hidden inside the root. */
export function linksetXml(root: Prim, children: Prim[], position: Vector): string {
  const seed = JSON.stringify([root.name, root.contents?.map(({ key }) => key)]);
  const part = (prim: Prim, link: number): string =>
    xml({ SceneObjectPart: partFields(prim, keyOf(`link ${link}`, seed), link, position) });
  // This is the one layout that OpenSimulator reads both from a region's archive and from an inventory.
  return xml({
    SceneObjectGroup: {
      RootPart: part(root, children.length > 0 ? 1 : 0),
      OtherParts: children.map((child, index) => xml({ Part: part(child, index + 2) })).join(""),
    },
  });
}

function partFields(prim: Prim, key: string, link: number, position: Vector): Fields {
  const items = prim.contents?.map((content) => xml({ TaskInventoryItem: itemFields(content, key) }));
  return {
    UUID: { UUID: key },
    FolderID: { UUID: key },
    Name: prim.name,
    LinkNum: link,
    CreationDate: CREATED,
    GroupPosition: axes(position),
    OffsetPosition: axes([0, 0, 0]),
    RotationOffset: { ...axes([0, 0, 0]), W: 1 },
    Shape: shapeFields(prim),
    Scale: axes(prim.size),
    BaseMask: EVERY_PERMISSION,
    OwnerMask: EVERY_PERMISSION,
    NextOwnerMask: EVERY_PERMISSION,
    ClickAction: prim.clickToSit ? 1 : 0,
    Flags: "None",
    ...(items && { InventorySerial: items.length, TaskInventory: items.join("") }),
  };
}

function itemFields({ type, name, key }: Asset, primKey: string): Fields {
  return {
    Name: name,
    // Without one, OpenSimulator's SQLite store loses the prim's contents when the region restarts.
    Description: "",
    ItemID: { UUID: keyOf(name, primKey) },
    AssetID: { UUID: key },
    ParentID: { UUID: primKey },
    ParentPartID: { UUID: primKey },
    Type: ASSET_TYPES[type].number,
    InvType: ASSET_TYPES[type].number,
    CreationDate: CREATED,
    BasePermissions: EVERY_PERMISSION,
    CurrentPermissions: EVERY_PERMISSION,
    NextPermissions: EVERY_PERMISSION,
  };
}

function shapeFields(prim: Prim): Fields {
  // Code 9 is an ordinary prim, and curve 16 a straight path.
  return {
    PCode: 9,
    PathCurve: 16,
    PathScaleX: 100,
    PathScaleY: 100,
    ProfileShape: prim.profile,
    HollowShape: "Same",
    TextureEntry: textureEntry(prim).toString("base64"),
  };
}

/** Each property is a value for all faces, then any pairs of a face mask and a value, then a zero. */
function textureEntry({ colour }: Prim): Buffer {
  // Colours are stored inverted, so the last zero means opaque.
  const tint = [...colour.map((channel) => 255 - Math.round(channel * 255)), 0];
  const texture = [...Buffer.from(BLANK.texture.replaceAll("-", ""), "hex")];
  const repeatOnce = [0, 0, 0x80, 0x3f];
  // Two offsets, rotation, shininess, media and glow.
  const unset = [2, 2, 2, 1, 1, 1].map((bytes) => Array<number>(bytes).fill(0));
  const properties = [texture, tint, repeatOnce, repeatOnce, ...unset].flatMap((bytes) => [...bytes, 0]);
  const noMaterial = Buffer.alloc(16);
  return Buffer.concat([Buffer.from(properties), noMaterial]);
}

function axes([X, Y, Z]: Vector): Fields {
  return { X, Y, Z };
}
