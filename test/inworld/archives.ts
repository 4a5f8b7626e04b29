import { readFileSync } from "node:fs";
import { createTarGzip } from "nanotar";
import { TEXTURE_NAMES } from "../../src/inworld/furniture/index.ts";
import { ASSET_TYPES, type Asset, asset, notecard } from "../../src/inworld/kit/assets.ts";
import { linksetXml, type Prim } from "../../src/inworld/kit/linkset.ts";
import type { Vector } from "../../src/inworld/wire/orders.ts";

// Region archives of the objects that the kit does not make.

const SEATS = Array.from({ length: 10 }, (_, seat) => `seat${seat + 1}`);
const RELEASED_PARTS = ["status", "dice", "leaderboard", "scoreboard", ...SEATS, "screen"];

const texture = (name: string) =>
  asset("texture", name, readFileSync(new URL(`../../assets/${name}.j2c`, import.meta.url)));
export const ATLAS = texture("atlas");
export const TEXTURES = TEXTURE_NAMES.map(texture);

/** A cube named "Peril Floater" with this script in it, as an item for a table's contents. */
export function floaterWith(script: Asset) {
  return asset("object", "Peril Floater", linksetXml(cube("Peril Floater", 0.5, [script]), [], [0, 0, 0]));
}

function cube(name: string, side: number, contents?: Asset[]): Prim {
  return { name, profile: "Square", size: [side, side, side], colour: [1, 1, 1], contents };
}

/** A new cube, as the build tool makes it, with these contents. `nested` are the contents of objects among them. */
export function cubeOar(contents: Asset[], position: Vector, nested: Asset[] = []) {
  return oar(linksetXml(cube("Object", 0.5, contents), [], position), [...contents, ...nested]);
}

/** The 16 prims of the first release's archive, with that release's scripts. */
export function releasedTableOar(serverUrl: string, position: Vector) {
  const script = (name: string) => {
    const source = readFileSync(new URL(`../formats/lsl-1/${name}.lsl`, import.meta.url), "utf8");
    return asset("script", name, source.replace("{{SERVER}}", `${serverUrl}/`));
  };
  const floater = floaterWith(script("floater"));
  const contents = [script("table"), script("layout"), notecard("config", `atlas=${ATLAS.key}\n`), ATLAS, floater];
  const root: Prim = { ...cube("Peril Dice", 1, contents), profile: "Circle", size: [2.4, 2.4, 1] };
  const parts = RELEASED_PARTS.map((part) => cube(`peril:${part}`, 0.1));
  return oar(linksetXml(root, parts, position), [...contents, script("floater")]);
}

function oar(objectXml: string, assets: Asset[]) {
  return createTarGzip([
    { name: "archive.xml", data: '<archive major_version="0" minor_version="8"></archive>' },
    { name: "objects/object.xml", data: objectXml },
    ...assets.map(({ type, key, data }) => ({ name: `assets/${key}_${ASSET_TYPES[type].ending}`, data })),
  ]);
}
