import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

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

/** `vite build` makes the page, and `vite build --ssr` the command line with its server. */
export default defineConfig(({ isSsrBuild, command }) =>
  isSsrBuild
    ? {
        build: {
          outDir: "dist/cli",
          target: "node20",
          rolldownOptions: { input: "src/cli/main.ts", output: { chunkFileNames: "[name]-[hash].js" } },
        },
      }
    : {
        root: "src/web",
        plugins: [precompress],
        // Relative, so that one build serves under any sub-path: the server sets the page's <base>.
        base: command === "build" ? "./" : "/",
        build: {
          outDir: "../../dist/web",
          emptyOutDir: true,
          assetsInlineLimit: 0,
          modulePreload: { polyfill: false },
        },
      },
);
