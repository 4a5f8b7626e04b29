import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import type { Language } from "../../src/messages/languages.ts";
import { TRANSLATIONS } from "../../src/messages/translations.ts";
import { root } from "../checkout.js";

const FONTS = [
  "cinzel/files/cinzel-latin-700-normal.woff2",
  "alegreya-sans/files/alegreya-sans-latin-400-normal.woff2",
  "alegreya-sans/files/alegreya-sans-latin-700-normal.woff2",
];
const IN_EVERY_LANGUAGE = `${String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index))}\u00a0·×–—‘’“”…`;

/** Cuts each font down to one language's characters, which more than halves it, and serves it as `@small-fonts/FILE`. */
export function smallFonts(language: Language): Plugin {
  const folder = join(root, "node_modules", ".cache", "small-fonts", language);
  const words = JSON.stringify(TRANSLATIONS[language] ?? "");
  // Headings are set in capitals.
  const characters = [...new Set(IN_EVERY_LANGUAGE + words + words.toUpperCase())].join("");
  return {
    name: "small-fonts",
    config: () => ({ resolve: { alias: { "@small-fonts": folder } } }),
    async buildStart() {
      mkdirSync(folder, { recursive: true });
      for (const font of FONTS) {
        const whole = readFileSync(join(root, "node_modules", "@fontsource", font));
        const small = await subsetFont(whole, characters, {
          targetFormat: "woff2",
          noHinting: true,
          keepFeatures: ["kern", "liga", "lnum", "tnum"],
        });
        writeFileSync(join(folder, basename(font)), small);
      }
    },
  };
}
