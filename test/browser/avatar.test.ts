import { describe, expect, test } from "vitest";
import { SECOND_LIFE_PICTURES } from "../../src/protocol/pictures.ts";
import { avatarLink } from "../support/avatar-link.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { category, menu, press } from "./host-page.ts";
import { button, seats } from "./table-page.ts";

const TEXTURE = "11111111-2222-3333-4444-555555555555";
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="192">
  <path d="M0 0h256v192H0z" fill="teal"/><circle cx="128" cy="96" r="60" fill="wheat"/></svg>`;

describe.runIf(hasChromium)("an avatar in a browser", () => {
  const server = sharedServer();
  const chromium = useChromium();

  test.each(["Ann", undefined])("hosts, plays and signs out where the ordinary player is %s", async (name) => {
    const [watcher] = await newPlayers(server, name ?? "Watcher");
    const { code, link } = await avatarLink(server.url, "Ava", TEXTURE);
    const page = await chromium.visit(server.url, { ...PHONE, ...(name && { as: watcher }) });
    const referrers = new Set<string | undefined>();
    // The second run's picture cannot be drawn.
    await page.route(`${SECOND_LIFE_PICTURES}/**`, (route) => {
      referrers.add(route.request().headers().referer);
      return route.fulfill({ contentType: "image/svg+xml", body: name ? PICTURE : "broken" });
    });
    await page.goto(link);
    await button(page, "Open the host menu").waitFor();
    await button(page, "Open the host menu").click();

    const security = await category(page, "Security");
    await button(page, "Lock the game").waitFor();
    expect(await security.textContent()).not.toContain("ecovery");
    await category(page, "Records");
    await button(page, "Paste text").click();
    const chat = '[12:34] Table: Peril Dice record 1 of 1 (1a2b-00c0de) wins=3 losses=1 name="Old Ava"';
    await page.getByLabel("Records to import").fill(chat);
    await button(page, "Preview").click();
    await button(page, "Import 1 row").click();
    await page.getByText("Imported 1 row.").waitFor();
    await press(menu(page), "Close");

    for (const action of ["Join", "Leave", "Join"]) await button(page, action).click();
    const seat = seats(page).filter({ hasText: "Ava" });
    await seat.locator(name ? `img[src$="${TEXTURE}/256x192.jpg"]` : "svg.art-portrait").waitFor();
    expect([...referrers]).toEqual([undefined]);
    await button(page, "Add a bot").click();
    await button(page, "Start").click();
    await button(page, "Pick for me").click();
    await expect.poll(async () => (await watcher.view(code)).players[0].picks).not.toEqual([]);

    await button(page, "Your profile").click();
    await page.getByText("Here you are Ava").waitFor();
    expect(await page.getByRole("dialog").textContent()).not.toMatch(/Save name|Recovery|Move to another/);
    await button(page, name ? "Go back to being Ann" : "Sign my avatar out").click();
    await page.getByText("Watching", { exact: true }).waitFor();
    const who = await (await page.request.get(`${server.url}/api/tables/${code}/me`)).json();
    expect(who).toEqual({ player: name ? { id: watcher.id, name, picture: null } : null });
  });
});
