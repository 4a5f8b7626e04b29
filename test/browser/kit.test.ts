import { describe, expect, test } from "vitest";
import { TEXTURE_NAMES } from "../../src/inworld/furniture/index.ts";
import { sharedServer } from "../support/shared-server.ts";
import { hasChromium, INSECURE_HOST, PHONE, useChromium } from "./chromium.ts";

describe.runIf(hasChromium)("the in-world page", () => {
  const server = sharedServer();
  const browser = useChromium();

  test("is linked from the home page, and copies the table's script on plain http", async () => {
    const address = `http://${INSECURE_HOST}:${server.port}/`;
    const page = await browser.visit(address, PHONE);
    await page.getByRole("link", { name: /Put a table in/ }).click();
    await page.getByRole("button", { name: "Copy table.lsl" }).click();
    await page.getByText("Copied.").waitFor();
    expect(await page.getByRole("textbox", { name: "table.lsl" }).inputValue()).toContain(`SERVER = "${address}"`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const textures = page.getByRole("link", { name: /\.png$/ });
    expect(await textures.allTextContents()).toEqual(TEXTURE_NAMES.map((name) => `${name}.png`));

    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the kit" }).click();
    expect((await download).suggestedFilename()).toBe("peril-dice-kit.zip");
  });
});
