import { ownerNotices } from "../messages/en/inworld-owner.ts";
import type { Config } from "./config.ts";
import type { CallContext } from "./context.ts";
import { PART_COUNT, type Setup, shapeOrders, TEXTURE_NAMES, type Textures } from "./furniture/index.ts";
import { readerIn, tellReader } from "./languages.ts";
import { type Call, keySchema } from "./wire/call.ts";
import { digestOf } from "./wire/cursor.ts";
import { order } from "./wire/orders.ts";

const TEXTURES_BY_NAME = Object.fromEntries(TEXTURE_NAMES.map((name) => [name, name])) as Textures;
const SAMPLE_SETUP: Setup = { textures: TEXTURES_BY_NAME, placements: {}, secondLife: true, boardUrl: "" };
/** More than there are orders. */
const ALL_SHAPED = 9999;

/** The orders take milliseconds to make, so one sample of them shows whether this release has changed the design. */
let design: string | undefined;

/** The textures to paint with, if the object has every one of them and every part. */
export function furnitureOf(call: Call, config: Config): Textures | undefined {
  if ((call.furniture?.parts ?? 0) < PART_COUNT || missingTextures(call, config).length > 0) return undefined;
  return { ...TEXTURES_BY_NAME, ...config.textures };
}

/** Protocol 1's texture, if its notecard names one. */
export function atlasOf(call: Call): string | null {
  return keySchema.safeParse(call.atlas).data ?? null;
}

/** Tells the owner, once, what is wrong with the object, and has the script build the parts that it lacks. */
export function checkSetup({ call, config, table, reply }: CallContext): void {
  const missing = call.furniture ? missingTextures(call, config) : [];
  const problems = [
    ...config.problems,
    ...(call.atlas && !atlasOf(call) ? [ownerNotices.badAtlas] : []),
    ...(missing.length > 0 ? [() => ownerNotices.texturesMissing({ count: missing.length, names: missing })] : []),
  ];
  const all = (): string => problems.map((problem) => problem()).join("\n");
  if (problems.length > 0) reply.addOnce(tellReader(table, readerIn(call, call.owner.key), all));
  if (call.furniture && missing.length === 0) {
    // Sent again whenever the count changes, so that a script which has restarted hears it too.
    reply.once(`parts:${call.furniture.parts}`, () => reply.add(order("parts", PART_COUNT)));
  }
}

/** Sends as much as fits of what sizes and places the parts. True once it has all been sent. */
export function shapeFurniture(context: CallContext, textures: Textures, boardUrl: string): boolean {
  const { call, config, cursor, reply } = context;
  const setup = { textures, placements: config.placements, secondLife: call.secondLife, boardUrl };
  design ??= shapeOrders(SAMPLE_SETUP).join();
  const shape = digestOf(design + JSON.stringify(setup));
  if (cursor.shape !== shape) cursor.shaped = 0;
  cursor.shape = shape;
  if (cursor.shaped === ALL_SHAPED) return true;

  for (const next of shapeOrders(setup).slice(cursor.shaped)) {
    // Changing a prim's shape can change its faces, so everything is painted again afterwards.
    cursor.shown = [];
    if (!reply.add(next)) return false;
    cursor.shaped++;
  }
  cursor.shaped = ALL_SHAPED;
  return true;
}

function missingTextures(call: Call, config: Config): string[] {
  return TEXTURE_NAMES.filter((name) => !config.textures[name] && !call.furniture?.textures.includes(name));
}
