import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { avatarLink } from "../support/avatar-link.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { expectSound, stageClub, standingsOn } from "./club-page.ts";
import { outOfReach } from "./on-screen.ts";
import { button, codeOf } from "./table-page.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

const tabs = (page: Page) => page.getByRole("navigation").getByRole("button");
const said = (page: Page, words: string) => page.locator(".host-foot").getByText(words).waitFor();
const agree = (page: Page, name: string) => page.getByRole("alertdialog").getByRole("button", { name }).click();

async function openTab(page: Page, name: string) {
  if ((await page.getByRole("dialog").count()) === 0) await button(page, "Host menu").click();
  await tabs(page).getByText(name, { exact: true }).click();
}

describe.runIf(hasChromium)("a club's host menu", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("plans a weekly night in the host's time, and one that waits for them", async () => {
    const [olga] = await newPlayers(server, "Olga");
    const club = await stageClub(olga);
    const page = await visit(club.url, { ...SMALL_PHONE, as: olga, timezoneId: "Asia/Tokyo" });
    await button(page, "Plan a night").click();
    await page.getByLabel("Heats").waitFor();
    expect(await outOfReach(button(page, "Plan the night"))).toEqual([]);
    await expectSound(page, "club-plan");

    await page.getByLabel("Starts").fill("2020-01-01T20:00");
    await button(page, "Plan the night").click();
    await said(page, "That time has passed");
    const day = new Date(Date.now() + 7 * 24 * 3_600_000).toISOString().slice(0, 10);
    await page.getByLabel("Starts").fill(`${day}T20:00`);
    await page.getByLabel("Repeat every week").check();
    await page.getByLabel("Heats").selectOption("2");
    await page.getByLabel("Table size").selectOption("8");
    await page.getByLabel("Break").selectOption("none");
    await page.getByText("House rules").click();
    expect(await page.getByLabel("Turn time").innerText()).not.toContain("off");
    await page.getByLabel("Mode").selectOption("vendetta");
    await expectSound(page, "club-plan-rules");
    await button(page, "Plan the night").click();
    await page.waitForURL(/\/n\//);
    expect(await olga.get(`/api/nights/${codeOf(page)}`)).toMatchObject({
      startsAt: Date.parse(`${day}T11:00Z`),
      weekly: true,
      heats: 2,
      tableSize: 8,
      breakSeconds: 0,
      rules: { ...QUICK_RULES, mode: "vendetta" },
    });

    await page.goto(club.url);
    await button(page, "Host menu").click();
    await page.getByLabel("Repeat every week").check();
    await page.getByLabel("When I start it").check();
    await button(page, "Plan the night").click();
    await page.waitForURL(/\/n\//);
    const night = await olga.get(`/api/nights/${codeOf(page)}`);
    expect(night).toMatchObject({ startsAt: null, weekly: false, rules: QUICK_RULES });
  });

  test("opens, adds and removes tables, and makes a code that adds someone else's", async () => {
    const [olga, ivy] = await newPlayers(server, "Olga", "Ivy");
    const club = await stageClub(olga);
    await olga.ok("POST", "/api/tables", { name: "My old table by the window seat" });
    const page = await visit(club.url, { ...SMALL_PHONE, as: olga });
    const tableNames = async () => (await olga.get(club.api)).tables.map(({ name }) => name).sort();

    await button(page, "Open a table").click();
    await page.getByLabel("Table name").fill("Corner");
    await button(page, "Open it").click();
    await said(page, "Corner is open.");
    await button(page, "Remove Corner").waitFor();
    await expectSound(page, "club-tables");
    await button(page, "Add it").click();
    await said(page, "has joined the club");
    await button(page, "Remove Corner").click();
    await agree(page, "Remove");
    await said(page, "Corner has left the club.");
    expect(await tableNames()).toEqual(["My old table by the window seat"]);

    await button(page, "Make a code").click();
    const invite = await page.getByRole("textbox", { name: "One-time code" }).inputValue();
    await expectSound(page, "club-invite");
    await ivy.ok("POST", `/api/tables/${await ivy.openTable()}/club`, { invite });
    expect(await tableNames()).toHaveLength(2);
  });

  test("is offered back to an owner who has become an avatar, and shows the season in-world", async () => {
    const [olga] = await newPlayers(server, "Olga");
    const club = await stageClub(olga);
    const table = await avatarLink(server.url, "Ava");
    const page = await visit(table.link, { ...SMALL_PHONE, as: olga });
    await button(page, "Open the host menu").click();
    await page.waitForURL(/\/t\//);
    const { invite } = await olga.ok("POST", `${club.api}/invites`);
    const asAvatar = { data: { invite }, failOnStatusCode: true };
    await page.request.post(`${server.url}/api/tables/${table.code}/club`, asAvatar);
    await page.request.get(`${server.url}/api/tables/${table.code}/me`);

    await page.goto(club.url);
    await page.getByText("Your avatar is not a host of this club").waitFor();
    await expectSound(page, "club-avatar");
    await button(page, "Your profile").click();
    await button(page, "Close").waitFor();
    expect(await button(page, /^(Choose|Erase)/).count()).toBe(0);
    await button(page, "Close").click();
    await button(page, "Go back to being Olga").click();

    await openTab(page, "Tables");
    await page.getByLabel("Show the club's season").click();
    await said(page, "now shows the club's season");
    expect(await page.getByLabel("Show the club's season").isChecked()).toBe(true);
    expect((await olga.get(club.api)).tables).toMatchObject([{ showsSeason: true }]);
    await expectSound(page, "club-in-world");
  });

  test("appoints a co-host, who is offered less, and bans, hides and forgives an entrant", async () => {
    const [olga, cora, troll, bart] = await newPlayers(
      server,
      "Olga",
      "Cora",
      "Troll",
      "Bartholomew Featherstonehaugh",
    );
    const club = await stageClub(olga);
    await club.playGame(await club.openTable(), [cora, bart]);
    await club.planNight({}, [troll]);
    const page = await visit(club.url, { ...SMALL_PHONE, as: olga });
    await openTab(page, "People");
    await button(page, "Make Cora a co-host").click();
    await agree(page, "Make co-host");
    await button(page, "Remove Cora as a co-host").waitFor();
    await expectSound(page, "club-people");

    const hers = await visit(club.url, { ...SMALL_PHONE, as: cora });
    await openTab(hers, "People");
    expect(await tabs(hers).allInnerTexts()).toEqual(["Night", "Tables", "People", "Share"]);
    await hers.getByRole("searchbox").fill("BART");
    await expect.poll(() => button(hers, /^(Ban|Make|Remove) /).count()).toBe(1);
    await button(hers, /^Ban Bart/).click();
    await hers.getByLabel("Also hide their name").check();
    await agree(hers, "Ban");
    await button(hers, /^Lift the ban on Bart/).waitFor();
    await expect.poll(async () => (await standingsOn(hers)).join()).not.toContain("Bart");

    await button(page, "Ban Troll").click();
    await agree(page, "Ban");
    await button(page, "Lift the ban on Troll").click();
    await said(page, "Troll may play here again.");
    expect((await olga.get(`${club.api}/bans`)).banned).toMatchObject([{ id: bart.id, hidden: true }]);
  });

  test("renames the club, sets its calendar, and closes a season only when the owner agrees", async () => {
    expectErrors(/status of 400/);
    const [olga, ann] = await newPlayers(server, "Olga", "Ann");
    const club = await stageClub(olga);
    await club.playGame(await club.openTable(), [ann, olga]);
    const page = await visit(club.url, { ...SMALL_PHONE, as: olga });
    await openTab(page, "Club");
    await page.getByLabel("Club name").fill(" ");
    await button(page, "Rename").click();
    await page.locator(".host-foot [role=alert]:not(:empty)").waitFor();
    await page.getByLabel("Club name").fill("The Vault");
    await button(page, "Rename").click();
    await expect.poll(() => page.title()).toBe("The Vault · Peril Dice");
    await expectSound(page, "club-settings");

    await openTab(page, "Seasons");
    await page.getByLabel("Time zone").selectOption("America/New York");
    await page.getByLabel("every month").check();
    await button(page, "Save").click();
    await said(page, "calendar is saved");
    await expectSound(page, "club-seasons");
    await button(page, "Close the season").click();
    await agree(page, "Cancel");
    const { timeZone, season } = await olga.get(club.api);
    expect([timeZone, season.number, typeof season.endsAt]).toEqual(["America/New_York", 1, "number"]);
    await button(page, "Close the season").click();
    await agree(page, "Close the season");
    await said(page, "Season 1 is closed.");

    await openTab(page, "Share");
    expect(await page.getByRole("textbox", { name: "The club's link" }).inputValue()).toBe(club.url);
    await expectSound(page, "club-share");
    await button(page, "Close").click();
    await button(page, /Ann.*Season 1/).waitFor();
    await expect.poll(() => standingsOn(page)).toEqual([]);
  });
});
