import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import compile from "icu-minify/compile";
import { defineConfig, type Plugin, parseSync, Visitor } from "vite";
import { chunkOf } from "./scripts/build/chunks.ts";
import { smallFonts } from "./scripts/build/fonts.ts";
import { rulesCopy } from "./scripts/build/rules-copy.ts";
import { documentMessages } from "./src/messages/en/document.ts";

/** Compressed once here, so the server never spends time on it. Browsers ask for Brotli only over https. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle)) {
      if (!/\.(js|css|svg)$/.test(name)) continue;
      const content = readFileSync(join(dir, name));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content));
    }
  },
};

/** Compiles the catalogue's messages here, so that the page needs no ICU parser, which is 8 KB compressed. */
const precompileMessages: Plugin = {
  name: "precompile-messages",
  enforce: "pre",
  resolveId: (id) => (id === "icu-minify/compile" ? "\0already-compiled" : undefined),
  load: (id) => (id === "\0already-compiled" ? "export default (compiled) => compiled;" : undefined),
  transform(code, id) {
    if (!/\/src\/messages\/[\w-]+\/.+\.ts$/.test(id)) return undefined;
    const messages: { start: number; end: number; source: string }[] = [];
    new Visitor({
      Property({ value }) {
        if (value.type === "Literal" && typeof value.value === "string")
          messages.push({ ...value, source: value.value });
      },
    }).visit(parseSync(id, code).program);
    return messages.reduceRight(
      (text, { start, end, source }) => text.slice(0, start) + JSON.stringify(compile(source)) + text.slice(end),
      code,
    );
  },
};

const wordDocument: Plugin = {
  name: "word-document",
  transformIndexHtml: (html) =>
    Object.entries(documentMessages).reduce((text, [key, message]) => text.replace(`%${key}%`, message), html),
};

/** `vite build` makes the page, and `vite build --ssr` the command line with its server. */
export default defineConfig(({ isSsrBuild, command }) =>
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
        plugins: [precompileMessages, rulesCopy, smallFonts, wordDocument, precompress],
        // Relative, so that one build serves under any sub-path: the server sets the page's <base>.
        base: command === "build" ? "./" : "/",
        build: {
          outDir: "../../dist/web",
          emptyOutDir: true,
          // The default starts at iOS 16.4, and writes `min-width` queries in a form that 16.0 drops.
          target: ["ios16", "safari16", "chrome111", "firefox114"],
          assetsInlineLimit: 0,
          modulePreload: {
            polyfill: false,
            // The HTML names all of a page's scripts, so the first script needs no list of them. Nor does any list
            // need the file that the import itself fetches, or those that every page has already.
            resolveDependencies: (file, dependencies) =>
              /Page-[\w-]+\.js$/.test(file)
                ? []
                : dependencies.filter((other) => other !== file && !/\/(index|rolldown-runtime)-/.test(other)),
          },
          // The server reads it, to name each page's files in that page's HTML.
          manifest: "chunks.json",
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
