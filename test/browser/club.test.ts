import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, pollSkipping, SCREENSHOTS, useChromium } from "./chromium.ts";
import { expectSound, stageClub, standingsOn } from "./club-page.ts";
import { outOfReach } from "./on-screen.ts";
import { button, codeOf, OUTAGE, region } from "./table-page.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const DAY = 24 * 3_600_000;
const link = (within: Page | Locator, name: string | RegExp) => within.getByRole("link", { name });

async function downloadBy(target: Locator) {
  const [file] = await Promise.all([target.page().waitForEvent("download"), target.click()]);
  return readFile(await file.path(), "utf8");
}

describe.runIf(hasChromium)("a club's page", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("a stranger founds a club in their own time zone, and finds it again on the home page", async () => {
    const page = await visit(server.url, { ...SMALL_PHONE, timezoneId: "Pacific/Auckland" });
    const founding = region(page, "Hosting a crowd?");
    await button(page, "Found a club").click();
    await founding.getByLabel("Club name").press("Enter");
    await founding.getByText("Give the club a name first").waitFor();
    await founding.getByLabel("Club name").fill("The <b>Crypt</b>");
    await founding.getByLabel("Your name").fill("Olga");
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/club-founding.png` });
    await button(page, "Found the club").click();

    await page.getByRole("heading", { level: 1, name: "The <b>Crypt</b>" }).waitFor();
    await button(page, "Make a recovery link").waitFor();
    await page.getByText("Nobody has played yet").waitFor();
    await page.getByText("No champion has been crowned yet").waitFor();
    expect(await page.title()).toBe("The <b>Crypt</b> · Peril Dice");
    const club = await (await fetch(`${server.url}/api/clubs/${codeOf(page)}`)).json();
    expect(club).toMatchObject({ timeZone: "Pacific/Auckland", ownerName: "Olga" });
    await expectSound(page, "club-empty", async () => {
      expect(await outOfReach(button(page, "Plan a night"))).toEqual([]);
    });

    await button(page, "Your profile").click();
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
    await page.getByText("Picture saved.").waitFor();
    await button(page, "Close").click();

    await link(page, "Peril Dice").click();
    await button(page, "Make a recovery link").waitFor();
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/club-home-whole.png`, fullPage: true });
    await link(region(page, "Your clubs"), /Crypt.*You own it/).click();
    await button(page, "Host menu").waitFor();
  });

  test("a guest sees the next night in their time zone, the games, the standings and the champions", async () => {
    const names = ["Olga", "Ann", "Bartholomew Featherstonehaugh", "ليلى", "Dee", "Dee"];
    const [olga, ann, bart, layla, ...dees] = await newPlayers(server, ...names);
    const club = await stageClub(olga, "The Wednesday Worshipful Company");
    const [back, corner] = [await club.openTable("The back room, under the stairs"), await club.openTable("Corner")];
    await club.playGame(back, [bart, ann]);
    await club.send({ type: "close_season", season: 1 });
    await club.playGame(corner, [ann, bart, layla, ...dees]);
    await club.winNight(await club.planNight({}, [layla, bart]), [bart]);
    const startsAt = new Date(Date.now() + 4 * DAY).setUTCHours(23, 30, 0, 0);
    const dayInTokyo = new Date(startsAt + DAY).getUTCDate();
    const night = await club.planNight({ startsAt, heats: 3, weekly: true }, [ann, bart]);
    await club.planNight();
    const busy = await club.openTable("By the fire");
    await club.startGame(busy, [ann, bart, layla, ...dees]);

    const page = await visit(club.url, { ...SMALL_PHONE, as: ann, timezoneId: "Asia/Tokyo", movableClock: true });
    const next = region(page, "Next night");
    expect(await next.locator("time").innerText()).toMatch(
      new RegExp(`day,? ${dayInTokyo} \\w+\\s+08:30 GMT\\+9, your time`),
    );
    expect(await link(next, "Enter the night").getAttribute("href")).toBe(`n/${night}`);
    await link(region(page, "Games under way"), "By the fire").waitFor();
    await link(region(page, "Past nights"), /ليلى.*2 players/).waitFor();
    await expect.poll(() => standingsOn(page)).toHaveLength(5);
    expect(await standingsOn(page)).toContainEqual(expect.stringMatching(/ليلى \| 1 \| 2 \| 1$/));
    expect(await page.locator("tr[aria-current] th").innerText()).toBe("Ann");
    expect(await button(page, "Host menu").count()).toBe(0);
    await expectSound(page, "club-full", async ({ width }) => {
      expect(await outOfReach(link(next, "Enter the night"))).toEqual([]);
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/club-whole-${width}.png`, fullPage: true });
    });
    expect(await downloadBy(link(next, "Add to calendar"))).toContain("T233000Z");

    await button(page, /Bartholomew.*Season 1/).click();
    await expect.poll(() => standingsOn(page)).toEqual([`1 | ${names[2]} | 1 | 1 | 0`, "2 | Ann | 0 | 1 | 0"]);
    expect((await downloadBy(link(page, "Download CSV"))).trim().split("\n")).toHaveLength(3);
    await button(page, "All time").click();
    await expect.poll(() => standingsOn(page)).toContainEqual(expect.stringMatching(/Ann \| 1 \| 2 \| 0$/));

    for (const loser of [bart, layla, ...dees]) await loser.send(busy, { type: "leave" });
    await pollSkipping(page, () => region(page, "Games under way").count()).toBe(0);
    await expect.poll(() => standingsOn(page)).toContainEqual(expect.stringMatching(/Ann \| 2 \| 3 \| 0$/));
  });

  test("a night under way leads to its page, and only the first of its games are listed at once", async () => {
    const players = await newPlayers(server, ...Array.from({ length: 15 }, (_, index) => `Player ${index}`));
    const club = await stageClub(players[0]);
    const night = await club.planNight({ heats: 2, tableSize: 3, rules: { turnSeconds: 600 } }, players);
    await players[0].ok("POST", `/api/nights/${night}/commands`, { type: "start" });
    const page = await visit(club.url, SMALL_PHONE);
    await region(page, "Night under way").getByText("Heat 1 of 2").waitFor();
    expect(await link(page, "Go to the night").getAttribute("href")).toBe(`n/${night}`);
    const games = region(page, "Games under way").getByRole("link");
    await button(page, "Show more").waitFor();
    expect(await games.allInnerTexts()).toEqual(["Table 1", "Table 2", "Table 3", "Table 4"]);
    await expectSound(page, "club-live");
    await button(page, "Show more").click();
    await expect.poll(() => games.count()).toBe(5);
  });

  test("long standings show the top ten, then a hundred at a time", async () => {
    const [olga, ...players] = await newPlayers(server, ...Array.from({ length: 103 }, (_, index) => `P${index}`));
    const club = await stageClub(olga);
    for (let first = 0; first < players.length; first += 10) {
      await club.playGame(await club.openTable(), players.slice(first, first + 10));
    }
    const page = await visit(club.url, SMALL_PHONE);
    const places = async () => (await standingsOn(page)).map((row) => Number.parseInt(row, 10));
    await expect.poll(places).toHaveLength(10);
    await button(page, "Show more").click();
    await expect.poll(places).toHaveLength(100);
    await button(page, "Next").click();
    await expect.poll(places).toEqual([101, 102]);
    expect(await button(page, "Next").isDisabled()).toBe(true);
    await button(page, "Previous").click();
    await expect.poll(places).toHaveLength(100);
  });

  test("it says when it is out of date, catches up by itself, and takes a report", async () => {
    expectErrors(OUTAGE);
    const [olga] = await newPlayers(server, "Olga");
    const club = await stageClub(olga);
    const page = await visit(club.url, { movableClock: true });
    await page.getByText("No night is planned").waitFor();
    await page.context().setOffline(true);
    await pollSkipping(page, () => page.getByText("may be out of date").count()).toBe(1);
    await club.planNight();
    await page.context().setOffline(false);
    await pollSkipping(page, () => page.getByText("It starts when a host says so").count()).toBe(1);
    expect(await page.getByText("may be out of date").count()).toBe(0);
    expect(await link(page, "Add to calendar").count()).toBe(0);

    await button(page, "Report this club's name").click();
    await button(page, "Send the report").click();
    await page.getByText("The operator will see your report").waitFor();
  });

  test("an unknown club says so, and is not asked for again", async () => {
    expectErrors(/status of 404/);
    const page = await visit(`${server.url}/c/BBBBBB`, { ...SMALL_PHONE, movableClock: true });
    await page.getByRole("heading", { name: "No such club" }).waitFor();
    const asked: string[] = [];
    page.on("request", (request) => request.url().includes("/api/clubs/") && asked.push(request.url()));
    await page.clock.runFor(60_000);
    await expectSound(page, "club-unknown");
    expect(asked).toEqual([]);
  });
});
