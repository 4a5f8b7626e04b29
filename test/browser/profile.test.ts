import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, INSECURE_HOST, PHONE, useChromium } from "./chromium.ts";
import { button, region } from "./table-page.ts";

/** An EXIF segment that says "turn a quarter clockwise". */
const QUARTER_TURN = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");

/** 12 megapixels, as a phone held upright stores them. Once turned and cropped, it is red above blue with no green. */
async function phonePhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d");
    for (const [colour, x, width] of [
      ["#0f0", 0, 4000],
      ["#f00", 500, 1500],
      ["#00f", 2000, 1500],
    ]) {
      context.fillStyle = colour;
      context.fillRect(x, 0, width, 3000);
    }
    return canvas.toDataURL("image/jpeg", 1);
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  return Buffer.concat([jpeg.subarray(0, 2), QUARTER_TURN, jpeg.subarray(2)]);
}

async function sizeAndCorners(image: HTMLImageElement) {
  await image.decode();
  const context = new OffscreenCanvas(256, 256).getContext("2d");
  context.drawImage(image, 0, 0);
  const colourAt = (x, y) => "RGB"[context.getImageData(x, y, 1, 1).data.findIndex((level) => level > 200)];
  return [image.naturalWidth, image.naturalHeight, colourAt(9, 9), colourAt(246, 9), colourAt(9, 246)];
}

describe.runIf(hasChromium)("a profile", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("takes a phone's photo upright, cropped and small, and a new name", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const page = await visit(server.url, { as: ann, ...PHONE });
    await button(page, "Your profile").click();
    const choose = (buffer: Buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
    await choose(Buffer.from("not a picture"));
    await page.getByRole("alert").getByText("could not be read as a picture").waitFor();
    await choose(await phonePhoto(page));
    await page.getByText("Picture saved.").waitFor();
    expect(await page.locator("dialog img").evaluate(sizeAndCorners)).toEqual([256, 256, "R", "R", "B"]);

    await page.getByLabel("Your name").fill("<b>Annie</b>");
    await button(page, "Save name").click();
    await page.getByText("Your chair is waiting, <b>Annie</b>").waitFor();
    const { picture } = (await ann.get("/api/me")).player;
    expect((await ann.request("GET", `/api/pictures/${picture}`)).text).not.toContain("Exif");
  });

  test("moves once to a browser that was someone else, after a warning", async () => {
    expectErrors(/status of 404/);
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const url = `http://${INSECURE_HOST}:${server.port}`;
    const laptop = await visit(url, { as: ann });
    await button(laptop, "Your profile").click();
    await button(laptop, "Move to another device").click();
    const link = await laptop.getByLabel("One-time link", { exact: true }).inputValue();

    const phone = await visit(link, { as: bob, ...PHONE });
    await phone.getByRole("heading", { name: "Sign in to Peril Dice as Ann" }).waitFor();
    await phone.getByRole("alert").getByText("already another player, Bob").waitFor();
    await button(phone, "Switch player").click();
    await phone.getByText("Your chair is waiting, Ann").waitFor();
    await phone.goto(link);
    await phone.getByRole("alert").getByText("already been used").waitFor();
  });

  test("gives an owner their table back after their cookies are cleared", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable();
    const page = await visit(server.url, { as: ann, ...PHONE });
    await button(page, "Make a recovery link").click();
    const link = await page.getByLabel("Your recovery link").inputValue();
    await button(page, "Replace my recovery link").click();
    await button(page, "Keep it").click();

    await page.context().clearCookies();
    await page.goto(link);
    await button(page, "Sign in").click();
    await region(page, "Your tables").getByText(code).waitFor();
  });
});
