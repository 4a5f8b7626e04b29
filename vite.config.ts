import { defineConfig } from "vite";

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
