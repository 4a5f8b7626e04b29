import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { zipSync } from "fflate";
import { archivesOf } from "./archives.ts";
import { configText } from "./config.ts";
import { readmeText } from "./readme.ts";

/** Everything that an owner needs in-world, by file name. */
export type Kit = Map<string, Buffer>;

/** `server` ends in a slash. */
export async function makeKit(server: URL): Promise<Kit> {
  const root = packageRoot(new URL(".", import.meta.url));
  const script = (name: string): Promise<string> => readFile(new URL(`lsl/${name}.lsl`, root), "utf8");
  const table = (await script("table")).replace("{{SERVER}}", () => server.href.replace(/["\\]/g, "\\$&"));
  const layout = await script("layout");
  const floater = await script("floater");
  const { oar, iar } = archivesOf({ table, layout, floater, atlas: await readFile(new URL("assets/atlas.j2c", root)) });
  const files = {
    "README.txt": readmeText(server),
    "table.lsl": table,
    "layout.lsl": layout,
    "floater.lsl": floater,
    "old-leaderboard.lsl": await script("old-leaderboard"),
    "config.txt": configText(layout),
    "atlas.png": await readFile(new URL("assets/atlas.png", root)),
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
