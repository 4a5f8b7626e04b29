import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, SCREENSHOTS, useChromium } from "./chromium.ts";
import { button, region } from "./table-page.ts";

const viewport = { width: 360, height: 560 };

describe.runIf(hasChromium)("signing out", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  async function profileOf(player: Client) {
    const page = await visit(server.url, { as: player, viewport });
    await button(page, "Your profile").click();
    return page;
  }

  test("warns that the player would be lost, until there is a recovery link", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const page = await profileOf(ann);
    await button(page, "Sign out").click();
    await page.getByRole("alert").getByText("your record for good").waitFor();
    await expect.poll(async () => (await button(page, "Sign out anyway").boundingBox()).y).toBeLessThan(520);
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "sign-out.png") });
    expect(await axeViolations(page, ".profile")).toEqual([]);
    await button(page, "Stay signed in").click();

    await button(page, "Sign out").click();
    await button(page, "Sign out anyway").waitFor();
    await button(page, "Make a recovery link").click();
    await page.getByRole("alert").getByText("you will need your recovery link").waitFor();
    await Promise.all([page.waitForEvent("load"), button(page, "Yes, sign out").click()]);
    await page.getByLabel("Your name").waitFor();
    expect(await page.context().cookies()).toEqual([]);
    expect((await ann.get("/api/me")).player).toBeNull();
  });

  test("replacing a leaked recovery link offers to sign out whoever used it, and their page stops hosting", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable();
    const { secret } = await ann.ok("POST", "/api/me/links", { kind: "recovery" });
    const finder = new Client(server.url);
    finder.token = (await finder.ok("POST", "/api/links/claim", { secret })).token;
    const theirs = await visit(`${server.url}/t/${code}`, { as: finder });
    await button(theirs, "Host menu").waitFor();

    const page = await profileOf(ann);
    await page.getByText("also signed in on 1 other device.").waitFor();
    await button(page, "Replace my recovery link").click();
    await button(page, "Yes, replace it").click();
    const recovery = region(page, "Recovery");
    await recovery.getByText("Anyone who used the old link is still signed in as you.").waitFor();
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "sign-out-offer.png") });
    await recovery.getByRole("button", { name: "Sign out other devices" }).click();
    await recovery.getByText("1 device was signed out.").waitFor();
    await page.getByText("You are signed in only here.").waitFor();
    await button(theirs, "Host menu").waitFor({ state: "detached" });
    await button(theirs, "Your profile").waitFor({ state: "detached" });
  });
});
