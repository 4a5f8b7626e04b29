import { describe, expect, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, joinAs } from "./table-page.ts";

describe.runIf(hasChromium)("a first visit to an invite", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  async function invite() {
    const [host] = await newPlayers(server, "Host");
    return `${server.url}/t/${await host.openTable()}`;
  }

  test("can join with only the script and styles that its HTML names, and before any font has come", async () => {
    const url = await invite();
    const html = await (await fetch(url)).text();
    const page = await visit(`${server.url}/healthz`, PHONE);
    expectErrors(/status of 404/);
    await page.route(/\.(js|css|woff2)$/, (route) => {
      if (html.includes(new URL(route.request().url()).pathname)) return route.continue();
    });
    await page.goto(url, { waitUntil: "domcontentloaded" });
    await joinAs(page, "Ann");
  });

  test("fetches at most 32 KB of fonts, and more only for a name that needs it", async () => {
    const page = await visit(await invite(), PHONE);
    const fontBytes = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        return (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
          .filter(({ name }) => name.endsWith(".woff2"))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      });
    await button(page, "Join the game").waitFor();
    await expect.poll(fontBytes).toBeGreaterThan(0);
    expect(await fontBytes()).toBeLessThanOrEqual(32_000);
    await joinAs(page, "Zoë");
    await expect.poll(fontBytes).toBeGreaterThan(32_000);
  });
});
