// Redraws assets/atlas.png and assets/atlas.j2c: `npx tsx scripts/draw-atlas.ts`. It needs Chromium and opj_compress.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build } from "vite";
import { ATLAS_SIZE } from "../src/inworld/displays/atlas.ts";
import { findProgram } from "../test/support/programs.ts";
import { root } from "./checkout.js";

const PNG = join(root, "assets", "atlas.png");
const CODESTREAM = join(root, "assets", "atlas.j2c");

async function photograph(bundle: string): Promise<void> {
  const executablePath = process.env.PERIL_CHROMIUM || findProgram(["chromium", "chromium-browser", "google-chrome"]);
  if (!executablePath) throw new Error("Chromium was not found. Set PERIL_CHROMIUM to its path.");
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  try {
    const page = await browser.newPage({ viewport: { width: ATLAS_SIZE, height: ATLAS_SIZE } });
    await page.addStyleTag({ path: join(bundle, "atlas.css") });
    await page.addScriptTag({ path: join(bundle, "atlas.iife.js") });
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    await page.screenshot({ path: PNG, animations: "disabled" });
  } finally {
    await browser.close();
  }
}

const bundle = mkdtempSync(join(tmpdir(), "peril-atlas-"));
try {
  const entry = join(root, "scripts", "draw-atlas.page.tsx");
  await build({
    configFile: false,
    logLevel: "warn",
    build: { outDir: bundle, emptyOutDir: false, lib: { entry, formats: ["iife"], name: "atlas", fileName: "atlas" } },
  });
  await photograph(bundle);
} finally {
  rmSync(bundle, { recursive: true });
}

// A viewer fetches only the start of a distant texture, so it needs six resolutions, and layers from coarse to fine.
execFileSync("opj_compress", ["-i", PNG, "-o", CODESTREAM, "-I", "-n", "6", "-r", "1920,480,120,30,10"]);
