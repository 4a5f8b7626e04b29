import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { REAL_LANGUAGES, type RealLanguage } from "../../src/messages/languages.ts";
import { hasChromium, SCREENSHOTS, useChromium } from "./chromium.ts";
import { atEachSize, collidingText, cutText, outOfReach } from "./on-screen.ts";
import { NAMES, TOURS } from "./tours.ts";

const PHONE_SIZES = [
  { width: 740, height: 300 },
  { width: 360, height: 560 },
];

/** German has the longest words. How Japanese fits depends on the computer's fonts, so it is for whoever wants pictures. */
const LANGUAGES: RealLanguage[] = SCREENSHOTS ? REAL_LANGUAGES : ["de"];

const NAME_WORDS = NAMES.flatMap((name) => name.split(/[ -]/));

const scrollMenu = (page: Page, top: number) =>
  page.evaluate((top) => document.querySelector(".host-page")?.scrollTo({ top }), top);

describe.runIf(hasChromium).each(LANGUAGES)(
  "on a phone in %s, nothing is cut off",
  { timeout: 300_000 },
  (language) => {
    const { visit } = useChromium();

    async function look(page: Page, screen: string) {
      const controls = page.locator(
        "body:not(:has(:modal)) :is(.table-bar > button, .hud-actions button):visible, .host-menu[open] > nav button",
      );
      async function faults() {
        await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
        // Which notice shows depends on timing, and any may take two lines.
        await page.evaluate(() =>
          document.querySelector<HTMLElement>(".table-page .notice")?.style.setProperty("min-height", "2.75em"),
        );
        const unreachable = (await controls.count()) ? await outOfReach(controls) : [];
        // A name in a sentence may be broken, as it may be of any length.
        const cut = (await cutText(page)).filter(
          (fault) => !NAME_WORDS.some((word) => fault === `"${word}" is broken`),
        );
        // A form's button floats over whatever has yet to be scrolled into view.
        await scrollMenu(page, 10_000);
        const colliding = await collidingText(page);
        await scrollMenu(page, 0);
        return [...unreachable, ...cut, ...colliding];
      }
      async function check({ width }: { width: number }) {
        // A board lays itself out in the frames after its size changes.
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        expect.soft(await faults(), `${screen} at ${width}`).toEqual([]);
      }
      await atEachSize(page, `${language}/${screen}`, check, PHONE_SIZES);
    }

    test.each(TOURS)("in %s", (_, tour) => tour({ language, visit, look }));
  },
);
