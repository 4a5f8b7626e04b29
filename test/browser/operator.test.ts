import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { operatorLink, operatorOf } from "../support/operator.ts";
import { newPlayers, suiteServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, SCREENSHOTS, useChromium } from "./chromium.ts";

const PNG = readFileSync(new URL("../api/pictures/small.png", import.meta.url));
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const RUDE = "<b>Rude</b> WWWWWWWWWWWWWWWWWWWW";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const press = (within, name) => button(within, name).press("Enter");

async function inspect(page, name: string) {
  if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/operator-${name}.png` });
  expect(await axeViolations(page), name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(page.viewportSize().width);
}

describe.runIf(hasChromium)("the operator's console", () => {
  const server = suiteServer();
  const { visit, expectErrors } = useChromium();

  async function openConsole() {
    const page = await visit(operatorLink(server).href, SMALL_PHONE);
    await press(page, "Open the console");
    await button(page, "Sign out").waitFor();
    return page;
  }

  async function confirm(page, card, label: string, done: string) {
    await press(card, label);
    await press(page.getByRole("alertdialog"), label);
    await page.getByRole("status").getByText(done).waitFor();
  }

  test("a watcher reports a troll, and the operator deals with them from a phone", async () => {
    expectErrors(/status of 40[134]/);
    const [ann, troll] = await newPlayers(server, "Ann", RUDE);
    await troll.ok("PUT", "/api/me/picture", PNG);
    const code = await ann.openTable();
    for (const player of [ann, troll]) await player.send(code, { type: "join" });

    const watcher = await visit(`${server.url}/t/${code}`, SMALL_PHONE);
    await press(watcher, "Report a name or picture");
    const labels = [`Report the name ${RUDE}`, `Report the picture of ${RUDE}`, "Report the table's name"];
    for (const [index, label] of labels.entries()) {
      await press(watcher, label);
      await button(watcher, "Reported").nth(index).waitFor();
    }
    await inspect(watcher, "report");
    await press(watcher, "Close");

    const page = await openConsole();
    const card = (text: string) => page.getByRole("listitem").filter({ hasText: text });
    await button(page, "Reports (3)").waitFor();
    await card("Picture, reported once").locator("img").waitFor();
    await inspect(page, "reports");
    await confirm(page, card("Picture, reported once"), "Remove picture", "Removed a player's picture");
    await confirm(page, card(RUDE).filter({ hasText: /Name, reported/ }), "Ban", "Banned a player");
    await press(card(RUDE), "Remove name");
    await inspect(page, "confirm");
    await press(page, "Cancel");
    await confirm(page, card(RUDE), "Remove name", "Removed a player's name");
    await expect.poll(() => watcher.locator("body").textContent()).not.toContain("Rude");

    const banned = await visit(`${server.url}/t/${code}`, { ...SMALL_PHONE, as: troll });
    await banned.getByLabel("Your name").fill("Someone else");
    await banned.keyboard.press("Enter");
    await banned.getByText("has banned you").waitFor();
    await inspect(banned, "banned");

    await confirm(page, card("Table's name, reported once"), "Close table", "Closed a table");
    await page.getByText("No reports are waiting.").waitFor();
    await watcher.getByText("has closed this table").waitFor();
    await inspect(watcher, "closed");
    await watcher.reload();
    await watcher.getByText("has closed this table").waitFor();

    await press(page, "Record");
    await card("Closed a table").waitFor();
    expect(await card("Closed a table").locator("time").textContent()).toMatch(/^\d+ \w+ \d{4}, \d\d:\d\d$/);
    await inspect(page, "record");
    await press(card("Closed a table"), code);
    await button(page, "Reopen table").waitFor();
    await inspect(page, "tables");
  });

  test("a reported club is found, closed, reopened and has its name removed", async () => {
    const [owner] = await newPlayers(server, "Orla");
    const { code } = await owner.ok("POST", "/api/clubs", { name: RUDE });
    await owner.ok("POST", `/api/clubs/${code}/tables`, { name: "Back room" });
    await owner.ok("POST", `/api/clubs/${code}/nights`, { heats: 1, tableSize: 3 });
    await owner.ok("POST", `/api/clubs/${code}/reports`);
    const page = await openConsole();
    const card = (text: string) => page.getByRole("listitem").filter({ hasText: text });
    await card("Club's name, reported once").waitFor();
    await inspect(page, "club-report");
    await press(card(RUDE), `Club ${code}`);
    await card("1 night").waitFor();
    await press(card(RUDE), "Close club");
    await inspect(page, "club-confirm");
    await press(page, "Cancel");
    await confirm(page, card(RUDE), "Close club", "Closed a club");
    await button(page, "Reopen club").waitFor();
    await inspect(page, "clubs");
    await confirm(page, card(RUDE), "Reopen club", "Reopened a club");
    await confirm(page, card(RUDE), "Remove club's name", "Removed a club's name");
    await press(card("Unnamed club"), "1 table");
    await card("Back room").waitFor();
    await press(page, "Record");
    for (const done of ["Closed a club", "Reopened a club", "Removed a club's name"]) await card(done).waitFor();
    await page.setViewportSize({ width: 740, height: 300 });
    await inspect(page, "club-record");
  });

  test("players are paged and searched", async () => {
    const operator = await operatorOf(server);
    await newPlayers(server, ...Array.from({ length: 30 }, (_, index) => `Guest ${index}`));
    const page = await openConsole();
    await press(page, "Players");
    await page.getByRole("searchbox").fill("guest");
    await press(page, "Search");
    const cards = page.getByRole("listitem");
    await expect.poll(() => cards.count()).toBe(25);
    await inspect(page, "players");
    await press(page, "Older");
    await expect.poll(() => cards.count()).toBe(5);
    await confirm(page, cards.first(), "Erase", "Erased a player");
    await expect.poll(() => cards.count()).toBe(4);
    await press(page, "Newer");
    await expect.poll(() => cards.count()).toBe(25);
    await page.setViewportSize({ width: 1280, height: 720 });
    await inspect(page, "desktop");
    expect((await operator.get("/api/operator/actions")).rows[0].action).toBe("erased");
  });

  test("a link is spent only by its button, and the session lasts until signing out", async () => {
    expectErrors(/status of 40[14]/);
    const link = operatorLink(server).href;
    const [preview, page] = [await visit(link, SMALL_PHONE), await visit(link)];
    await button(preview, "Open the console").waitFor();
    await press(page, "Open the console");
    await button(page, "Sign out").waitFor();
    expect(page.url()).toBe(`${server.url}/operator`);
    await press(preview, "Open the console");
    await preview.getByText("This link has been used").waitFor();
    await inspect(preview, "spent");

    await page.reload();
    await press(page, "Sign out");
    await page.getByRole("heading", { name: "For the operator" }).waitFor();
  });
});
