// Redraws textures in assets/, each as a PNG and as JPEG 2000: `npx tsx scripts/draw-textures.ts furniture dice`.
// It needs Chromium, opj_compress and pngquant.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";
import { ATLAS_SIZE } from "../src/inworld/displays/atlas.ts";
import { FONT_SIZE } from "../src/inworld/furniture/font.ts";
import { SHEET_SIZE } from "../src/inworld/furniture/sheets.ts";
import { root } from "./checkout.js";
import { launchChromium } from "./chromium.ts";

interface Texture {
  /** The page in scripts/textures/ that draws it. */
  page: string;
  size: number;
  /** How many times smaller than its pixels the JPEG 2000 file is. */
  ratio: number;
  /** The size of the PNG's palette, if it has one. */
  colours?: number;
}

const TEXTURES: Record<string, Texture> = {
  atlas: { page: "atlas.tsx", size: ATLAS_SIZE, ratio: 10 },
  lettering: { page: "lettering.ts", size: FONT_SIZE, ratio: 30, colours: 16 },
  furniture: { page: "sheet.tsx", size: SHEET_SIZE, ratio: 26, colours: 256 },
  dice: { page: "sheet.tsx", size: SHEET_SIZE, ratio: 56, colours: 256 },
};

async function photograph(page: Page, name: string, texture: Texture, folder: string): Promise<void> {
  const entry = join(root, "scripts", "textures", texture.page);
  await build({
    configFile: false,
    logLevel: "warn",
    build: { outDir: folder, emptyOutDir: false, lib: { entry, formats: ["iife"], name, fileName: name } },
  });
  await page.setViewportSize({ width: texture.size, height: texture.size });
  await page.setContent(`<!doctype html><title>${name}</title>`);
  await page.addStyleTag({ path: join(folder, `${name}.css`) });
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  await page.addScriptTag({ path: join(folder, `${name}.iife.js`) });
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  await page.screenshot({ path: join(root, "assets", `${name}.png`), animations: "disabled", omitBackground: true });
}

function compress(name: string, { ratio, colours }: Texture): void {
  const png = join(root, "assets", `${name}.png`);
  // A viewer fetches only the start of a distant texture, so it needs six resolutions, and layers from coarse to fine.
  const layers = [192, 48, 12, 3, 1].map((times) => times * ratio).join();
  execFileSync("opj_compress", ["-i", png, "-o", join(root, "assets", `${name}.j2c`), "-I", "-n", "6", "-r", layers]);
  if (colours) execFileSync("pngquant", ["--force", "--strip", "--output", png, String(colours), png]);
}

const names = process.argv.slice(2);
if (names.length === 0 || names.some((name) => !Object.hasOwn(TEXTURES, name))) {
  throw new Error(`Name the textures to draw, from: ${Object.keys(TEXTURES).join(", ")}.`);
}
const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "peril-textures-"));
try {
  for (const [name, texture] of Object.entries(TEXTURES).filter(([name]) => names.includes(name))) {
    await photograph(await browser.newPage(), name, texture, folder);
    compress(name, texture);
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
