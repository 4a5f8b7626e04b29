import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Browser, JSHandle } from "playwright-core";
import { root } from "../../../scripts/checkout.js";
import { launchChromium } from "../../../scripts/chromium.ts";
import { type Camera, meshesOf, type Scene } from "./scene.ts";

export const PICTURES = join(root, "inworld-preview");

/** Nothing listens here: each request is answered from a file. */
const ORIGIN = "http://127.0.0.1";
const HTML =
  '<script type="importmap">{ "imports": { "three": "/node_modules/three/build/three.module.js" } }</script>';

/** Draws scenes to PNG files, in a headless Chromium. */
export class Renderer {
  private constructor(
    private readonly browser: Browser,
    private readonly script: JSHandle,
  ) {}

  /** The textures are PNGs, by name. A face that has any other shows only its colour. */
  static async open(textures: Map<string, Uint8Array>) {
    const browser = await launchChromium("--use-angle=swiftshader", "--enable-unsafe-swiftshader");
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      const file = { path: join(root, "test", "inworld", pathname) };
      return route.fulfill(pathname === "/" ? { contentType: "text/html", body: HTML } : file);
    });
    await page.goto(ORIGIN);
    const script = await page.evaluateHandle('import("/preview/page.js")');
    const urls = [...textures].map(([name, png]) => [
      name,
      `data:image/png;base64,${Buffer.from(png).toString("base64")}`,
    ]);
    await script.evaluate((loaded, sources) => loaded.loadTextures(sources), Object.fromEntries(urls));
    return new Renderer(browser, script);
  }

  async draw({ prims, sitters }: Scene, camera: Camera, file: string) {
    const texts = prims.flatMap(({ text, position, size }) => (text ? [{ ...text, position, size }] : []));
    // Playwright passes one long string far faster than many numbers.
    const picture = JSON.stringify({ meshes: prims.flatMap(meshesOf), texts, sitters, camera });
    const png = await this.script.evaluate((loaded, json) => loaded.draw(JSON.parse(json)), picture);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, png, "base64");
  }

  close() {
    return this.browser.close();
  }
}
