import { describe, expect, test } from "vitest";
import { avatarLink } from "../support/avatar-link.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, seats } from "./table-page.ts";

describe.runIf(hasChromium)("an avatar in a browser, whose table joins a club", () => {
  const server = sharedServer();
  const chromium = useChromium();

  test("is that avatar at the club's night and its other tables, and the ordinary player elsewhere", async () => {
    const [organiser, ann] = await newPlayers(server, "Orla", "Ann");
    const club = `/api/clubs/${(await organiser.ok("POST", "/api/clubs", { name: "The Crypt" })).code}`;
    const { code, link, call } = await avatarLink(server.url, "Ava");
    const page = await chromium.visit(server.url, { ...PHONE, as: ann });
    await page.goto(link);
    await button(page, "Open the host menu").click();
    await page.waitForURL(`**/t/${code}*`);
    const { invite } = await organiser.ok("POST", `${club}/invites`);
    expect((await page.request.post(`${server.url}/api/tables/${code}/club`, { data: { invite } })).status()).toBe(200);
    await call();
    await Promise.all([page.waitForResponse(`**/api/tables/${code}/me`), page.reload()]);

    const night = await organiser.ok("POST", `${club}/nights`, { heats: 1, tableSize: 3 });
    await page.goto(`${server.url}/n/${night.code}`);
    await page.getByRole("button", { name: /^Enter/ }).click();
    const standings = async () => (await organiser.get(`/api/nights/${night.code}`)).standings;
    await expect.poll(standings).toMatchObject([{ name: "Ava", avatar: true }]);

    const ofClub = (await organiser.ok("POST", `${club}/tables`, {})).code;
    for (const [table, name] of [
      [ofClub, "Ava"],
      [await organiser.openTable(), "Ann"],
    ]) {
      await page.goto(`${server.url}/t/${table}`);
      await button(page, "Join").click();
      await seats(page).filter({ hasText: name }).waitFor();
    }
  });
});
