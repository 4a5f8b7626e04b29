import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, SCREENSHOTS, useChromium } from "./chromium.ts";
import { button, region } from "./table-page.ts";

describe.runIf(hasChromium)("the privacy page", () => {
  const { visit } = useChromium();

  test("is linked from the home page, gives the contact, and sets no cookie", async () => {
    const server = await ownServer(["--contact", "dice@example.org"]);
    const page = await visit(server.url, { viewport: { width: 360, height: 560 } });
    await page.getByRole("link", { name: "Privacy" }).click();
    const contact = page.getByRole("link", { name: "dice@example.org" });
    expect(await contact.getAttribute("href")).toBe("mailto:dice@example.org");
    await page.getByText("deleted after 30 days without use").waitFor();
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "privacy.png") });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test("shows any other contact as text", async () => {
    const contact = "<b>Olga Resident</b> in Second Life";
    const page = await visit(`${(await ownServer(["--contact", contact])).url}/privacy`);
    await page.getByText(contact).waitFor();
    expect(await region(page, "Who runs this server").getByRole("link").count()).toBe(0);
  });

  test("opens from the profile, and says when there is no contact", async () => {
    const [ann] = await newPlayers(sharedServer(), "Ann");
    const page = await visit(sharedServer().url, { as: ann });
    await button(page, "Your profile").click();
    const link = page.getByRole("dialog").getByRole("link", { name: "Privacy" });
    const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
    await opened.getByText("has given no way to reach them").waitFor();
  });
});
