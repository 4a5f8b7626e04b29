import { describe, expect, test } from "vitest";
import { startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, SCREENSHOTS, useChromium } from "./chromium.ts";
import { button, region } from "./table-page.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

describe.runIf(hasChromium)("a profile on a small phone", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  test("erases its player in mid-game, after asking, and their name leaves a watcher's page", async () => {
    const [zed, ann, bob] = await newPlayers(server, "Zebulon", "Ann", "Bob");
    const { code } = await startGame([zed, ann, bob]);
    const watcher = await visit(`${server.url}/t/${code}`, { as: ann });
    await expect.poll(() => watcher.locator("body").textContent()).toContain("Zebulon");
    const page = await visit(`${server.url}/t/${code}`, { as: zed, ...SMALL_PHONE });
    await button(page, "Your profile").click();
    await button(page, "Erase me…").click();
    const confirm = button(page, "Yes, erase me for good");
    await confirm.waitFor();
    expect((await zed.get("/api/me")).player.name).toBe("Zebulon");
    await expect.poll(() => confirm.evaluate((it) => it.getBoundingClientRect().bottom)).toBeLessThan(560);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/erase.png` });
    await confirm.click();
    await page.waitForURL(`${server.url}/`);
    expect(await page.context().cookies()).toEqual([]);
    expect((await zed.get("/api/me")).player).toBeNull();
    await expect.poll(() => watcher.locator("body").innerHTML()).not.toContain("Zebulon");
    expect(await watcher.title()).not.toContain("Zebulon");
  });

  test("offers to sign the other devices out when a recovery link replaces another", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const page = await visit(server.url, { as: ann, ...SMALL_PHONE });
    await button(page, "Your profile").click();
    const recovery = region(page, "Recovery");
    const offer = recovery.getByRole("button", { name: "Sign out other devices" });
    await button(page, "Make a recovery link").click();
    const secret = (await recovery.getByRole("textbox").inputValue()).split("#")[1];
    expect(await offer.count()).toBe(0);
    const [thief] = await newPlayers(server, "Thief");
    thief.token = (await thief.ok("POST", "/api/links/claim", { secret })).token;

    await button(page, "Replace my recovery link").click();
    await button(page, "Yes, replace it").click();
    await expect.poll(() => offer.evaluate((it) => it.getBoundingClientRect().bottom)).toBeLessThan(560);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/replace.png` });
    await offer.click();
    await expect.poll(async () => (await thief.get("/api/me")).player).toBeNull();
    expect((await ann.get("/api/me")).player.name).toBe("Ann");
  });
});
