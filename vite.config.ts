import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { chunkOf } from "./scripts/build/chunks.ts";
import { smallFonts } from "./scripts/build/fonts.ts";
import { oneLanguage } from "./scripts/build/language.ts";
import { rulesCopy } from "./scripts/build/rules-copy.ts";
import { languageAmong } from "./src/messages/languages.ts";

/** Compressed once here, so the server never spends time on it. Browsers ask for Brotli only over https. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle)) {
      if (!/\.(js|css|svg)$/.test(name) || existsSync(join(dir, `${name}.br`))) continue;
      const content = readFileSync(join(dir, name));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content));
    }
  },
};

/** `vite build --mode de` makes the page in one language, and `vite build --ssr` the command line with its server. */
export default defineConfig(({ isSsrBuild, command, mode }) =>
  isSsrBuild
    ? {
        build: {
          outDir: "dist/cli",
          target: "node20",
          rolldownOptions: {
            input: { main: "src/cli/main.ts", "leaderboard-worker": "src/leaderboard/worker-main.ts" },
            output: { chunkFileNames: "[name]-[hash].js" },
          },
        },
      }
    : {
        root: "src/web",
        plugins: [oneLanguage(languageAmong([mode])), rulesCopy, smallFonts(languageAmong([mode])), precompress],
        // Relative, so that one build serves under any sub-path: the server sets the page's <base>.
        base: command === "build" ? "./" : "/",
        build: {
          outDir: "../../dist/web",
          // Every language is built into the same folder, where they share the files that hold no words.
          emptyOutDir: false,
          // The default starts at iOS 16.4, and writes `min-width` queries in a form that 16.0 drops.
          target: ["ios16", "safari16", "chrome111", "firefox114"],
          assetsInlineLimit: 0,
          modulePreload: {
            polyfill: false,
            // The HTML names all of a page's scripts. Lists of what each later script imports would save it a round
            // trip, but add half a kilobyte to every first load.
            resolveDependencies: () => [],
          },
          // The server reads it, to name each page's files in that page's HTML.
          manifest: `chunks.${mode}.json`,
          rolldownOptions: {
            // On a busy computer, every start would warn that cutting fonts and compressing take time.
            checks: { bundlerTimings: false },
            output: {
              codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf, debugName: "pages" }] },
            },
          },
        },
      },
);
