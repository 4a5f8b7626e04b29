import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { moveIn, startGame } from "../support/client.ts";
import { findProgram, needs } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { hasChromium, useChromium } from "./chromium.ts";
import { button } from "./table-page.ts";

const server = sharedServer();

/** Does as Chrome's translator does, to what is there and whatever comes later. It marks each text with «». */
function translate(page: Page, how: "replacing" | "wrapping") {
  return page.evaluate((how) => {
    const translateAll = () => {
      for (const parent of document.querySelectorAll("#app :not(font, svg *, [translate=no], [translate=no] *)")) {
        for (const text of [...parent.childNodes]) {
          if (!(text instanceof Text) || !text.data.trim()) continue;
          const font = document.createElement("font");
          text.replaceWith(font);
          font.append("«", how === "wrapping" ? text : text.data, "»");
        }
      }
    };
    translateAll();
    setInterval(translateAll, 20);
  }, how);
}

describe.runIf(hasChromium)("a page that the browser translates", () => {
  const { visit } = useChromium();
  const wordsOf = (page: Page) => page.locator("#app").textContent();

  test.each(["replacing", "wrapping"] as const)("by %s its text says the same as one that it does not", async (how) => {
    const players = await newPlayers(server, "Ann", "Bob");
    let view = await startGame(players, { rules: { turnSeconds: 0 } });
    const [plain, translated] = await Promise.all(
      [1, 2].map(() => visit(`${server.url}/t/${view.code}`, { as: players[0] })),
    );
    await translated.getByRole("banner").waitFor();
    await translate(translated, how);

    while (view.round < 3) {
      view = await players.find(({ id }) => view.waitingFor.includes(id)).send(view.code, moveIn(view));
      await expect
        .poll(async () => {
          const [expected, shown] = await Promise.all([plain, translated].map(wordsOf));
          return expected.includes(`Round ${view.round}`) && shown.replace(/[«»]/g, "") === expected ? "same" : shown;
        })
        .toBe("same");
    }
    await expect.poll(() => wordsOf(translated)).toContain("«Round");
  });
});

// The headless shell has neither settings nor apps.
const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"]);

describe.runIf(needs("the full Chromium", executablePath))("a browser with a profile", () => {
  async function pageWith(preferences: object) {
    const profile = scratchFolder();
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
    const browser = await chromium.launchPersistentContext(profile, { executablePath, reducedMotion: "reduce" });
    onTestFinished(() => browser.close());
    return browser.newPage();
  }

  test("that blocks all cookies is told to allow them, at home and at a table", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const page = await pageWith({ profile: { default_content_setting_values: { cookies: 2 } } });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    for (const [path, action] of [
      ["/", "Play now"],
      [`/t/${await ann.openTable()}`, "Join the game"],
    ]) {
      await page.goto(server.url + path);
      await page.getByLabel("Your name").fill("Bob");
      await button(page, action).click();
      await page.getByRole("alert").getByText("Allow cookies").waitFor();
    }
    await expect(page.evaluate(() => localStorage.length)).rejects.toThrow("denied");
    expect(errors).toEqual([]);
  });

  test("that blocks all cookies can still choose a language, and then another", async () => {
    const page = await pageWith({ profile: { default_content_setting_values: { cookies: 2 } } });
    await page.goto(server.url);
    for (const name of ["Language", "Deutsch", "Sprache", "Français"]) await button(page, name).click();
    await button(page, "Langue").waitFor();
    expect(page.url()).toBe(`${server.url}/?lang=fr`);
  });

  test("can install the site as an app, also from a table under a sub-path", async () => {
    const { url } = await ownServer(["--public-url", "http://localhost/dice/"]);
    const page = await pageWith({});
    await page.goto(`${url}/dice/t/BBBBBB`);
    const devTools = await page.context().newCDPSession(page);
    expect(await devTools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    expect((await devTools.send("Page.getAppManifest")).manifest.startUrl).toBe(`${url}/dice/`);
  });
});
