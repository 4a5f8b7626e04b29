// Redraws the app's icons and the link preview from the page's own art: `npx tsx scripts/draw-icons.ts`.
// It needs Chromium and pngquant.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { homeMessages } from "../src/messages/en/home.ts";
import { root } from "./checkout.js";
import { launchChromium } from "./chromium.ts";

const inline = (type: string, path: string): string =>
  `data:${type};base64,${readFileSync(join(root, path), "base64")}`;
const art = (name: string, width: string): string =>
  `<img src="${inline("image/svg+xml", `src/web/art/${name}.svg`)}" style="width: ${width}">`;

const STYLE = `
  @font-face {
    font-family: Cinzel;
    src: url(${inline("font/woff2", "node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff2")});
  }
  body { display: flex; align-items: center; justify-content: center; gap: 40px; height: 100vh; margin: 0 }
  div { width: 520px; color: #f3e6c8; font: 40px / 1.25 Cinzel }
  h1 { margin: 0 0 20px; color: #f2b84b; font: 150px / 1 Cinzel }`;
const CANDLELIGHT = "radial-gradient(#4a2a1c, #120c10 75%)";

const words = `<div><h1>${homeMessages.title()}</h1>${homeMessages.tagline().replace(". ", ".<br>")}</div>`;
const PICTURES = [
  { name: "icon-192", width: 192, height: 192, background: "none", html: art("favicon", "100%") },
  { name: "icon-512", width: 512, height: 512, background: "none", html: art("favicon", "100%") },
  // A launcher may crop away all but a circle of 80%.
  { name: "icon-maskable", width: 512, height: 512, background: CANDLELIGHT, html: art("favicon", "74%") },
  { name: "apple-touch-icon", width: 180, height: 180, background: CANDLELIGHT, html: art("favicon", "84%") },
  { name: "preview", width: 1200, height: 630, background: CANDLELIGHT, html: art("status/title", "500px") + words },
];

const browser = await launchChromium();
try {
  for (const { name, width, height, background, html } of PICTURES) {
    const path = join(root, "src/web/public/app", `${name}.png`);
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<!doctype html><style>${STYLE}</style><body style="background: ${background}">${html}`);
    await page.screenshot({ path, animations: "disabled", omitBackground: true });
    execFileSync("pngquant", ["--force", "--strip", "--output", path, path]);
  }
} finally {
  await browser.close();
}
