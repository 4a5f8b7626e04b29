import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { zipSync } from "fflate";
import { TEXTURE_NAMES } from "../furniture/index.ts";
import { archivesOf } from "./archives.ts";
import { CONFIG_TEXT } from "./config.ts";
import { readmeText } from "./readme.ts";

/** Everything that an owner needs in-world, by file name. */
export type Kit = Map<string, Buffer>;

/** `server` ends in a slash. */
export async function makeKit(server: URL): Promise<Kit> {
  const root = packageRoot(new URL(".", import.meta.url));
  const script = (name: string): Promise<string> => readFile(new URL(`lsl/${name}.lsl`, root), "utf8");
  const images = async (ending: string): Promise<[string, Buffer][]> =>
    Promise.all(TEXTURE_NAMES.map(async (name) => [name, await readFile(new URL(`assets/${name}.${ending}`, root))]));
  const table = (await script("table")).replace("{{SERVER}}", () => server.href.replace(/["\\]/g, "\\$&"));
  const scripts = { table, layout: await script("layout"), rezzer: await script("rezzer") };
  const floater = await script("floater");
  const { oar, iar } = await archivesOf({ scripts, floater, textures: Object.fromEntries(await images("j2c")) });
  const files = {
    "README.txt": readmeText(server),
    ...Object.fromEntries(Object.entries(scripts).map(([name, source]) => [`${name}.lsl`, source])),
    "floater.lsl": floater,
    "old-leaderboard.lsl": await script("old-leaderboard"),
    "config.txt": CONFIG_TEXT,
    ...Object.fromEntries((await images("png")).map(([name, image]) => [`${name}.png`, image])),
    "peril-dice.oar": oar,
    "peril-dice.iar": iar,
  };
  return new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
}

/** Nearly all of it is compressed already. */
export function zipOf(kit: Kit): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(kit), { level: 0 }));
}

/** This file lies at one depth in the source and at another in the build. */
function packageRoot(folder: URL): URL {
  const parent = new URL("..", folder);
  return existsSync(new URL("package.json", folder)) || parent.href === folder.href ? folder : packageRoot(parent);
}
