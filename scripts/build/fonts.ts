import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { root } from "../checkout.js";

const FOLDER = join(root, "node_modules", ".cache", "small-fonts");
const FONTS = [
  "cinzel/files/cinzel-latin-700-normal.woff2",
  "alegreya-sans/files/alegreya-sans-latin-400-normal.woff2",
  "alegreya-sans/files/alegreya-sans-latin-700-normal.woff2",
];
/** The `unicode-range` of src/web/small-fonts.css. */
const CHARACTERS = `${String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index))}\u00a0·×–—‘’“”…`;

/** Cuts each font down to the catalogue's characters, which more than halves it, and serves it as `@small-fonts/FILE`. */
export const smallFonts: Plugin = {
  name: "small-fonts",
  config: () => ({ resolve: { alias: { "@small-fonts": FOLDER } } }),
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true });
    for (const font of FONTS) {
      const whole = readFileSync(join(root, "node_modules", "@fontsource", font));
      const small = await subsetFont(whole, CHARACTERS, {
        targetFormat: "woff2",
        noHinting: true,
        keepFeatures: ["kern", "liga", "lnum", "tnum"],
      });
      writeFileSync(join(FOLDER, basename(font)), small);
    }
  },
};
