import { describe, expect, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button } from "./table-page.ts";

describe.runIf(hasChromium)("choices in an import, on a small phone", () => {
  const server = sharedServer();
  const chromium = useChromium();

  async function tableWith(records: string) {
    const [owner, cohost] = await newPlayers(server, "Olga", "Cory");
    const code = await owner.openTable();
    const path = `/api/tables/${code}/leaderboard`;
    await owner.ok("POST", `${path}/import`, records);
    await cohost.send(code, { type: "join" });
    await owner.send(code, { type: "set_cohost", playerId: cohost.id, cohost: true });
    const figures = async () =>
      (await owner.get(`${path}/export?format=json`)).rows.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
    return { owner, cohost, code, figures };
  }

  async function openRecords(as, code: string) {
    const viewport = { width: 360, height: 560 };
    const page = await chromium.visit(`${server.url}/t/${code}#host`, { as, ...PHONE, viewport });
    await button(page, "Records").click();
    return page;
  }

  const chooseFile = (page, text: string) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  test("the owner picks the columns, unticks a row and adds to a known name", async () => {
    const { owner, code, figures } = await tableWith("Ann:10:1");
    const page = await openRecords(owner, code);
    chromium.expectErrors(/status of 400/);
    await chooseFile(page, "Nr;Spieler & Gast;Siege;Losses\n1;Ann;2;3\n2;Total;5;3\n3;Ben;3;0");
    await page.getByText("Its headings are “Nr”, “Spieler & Gast”, “Siege”, “Losses”.").waitFor();
    await page.getByLabel("Names are in").selectOption({ label: "Spieler & Gast" });
    await page.getByLabel("Wins are in").selectOption({ label: "Nr" });
    await page.getByText("club.csv: 2 new, 1 to replace.").waitFor();
    await page.getByLabel("Wins are in").selectOption({ label: "Siege" });
    await page
      .getByRole("row", { name: /^Total.* 5 3$/ })
      .getByRole("checkbox")
      .uncheck();
    await page.getByLabel("Add to their figures").check();
    await page.getByText("club.csv: 1 new, 1 to add to, 1 left out.").waitFor();
    await page.getByText("Adds to 10 won, 1 lost").waitFor();
    expect(await axeViolations(page, ".old-records")).toEqual([]);
    await button(page, "Import 2 rows").click();
    await page.getByText("Imported 2 rows.").waitFor();
    expect(await figures()).toEqual(["Ann 12-4", "Ben 3-0"]);
  });

  test("among thousands of rows, one is found and unticked, or ticked alone", async () => {
    const { owner, code, figures } = await tableWith("Ann:10:1");
    const page = await openRecords(owner, code);
    const file = ["Name,Wins,Losses", ...Array.from({ length: 5000 }, (_, at) => `Guest ${at},1,2`)];
    await chooseFile(page, file.toSpliced(3000, 0, "Total,5,3").join("\n"));
    const ticks = page.locator(".records-preview tbody").getByRole("checkbox");
    await ticks.first().uncheck();
    await button(page, "Show more (4,801 left)").click();
    await expect.poll(() => ticks.count()).toBe(400);
    await page.getByLabel("Find a row").fill("guest 4321");
    await page.getByLabel("Guest 4321").uncheck();
    await button(page, "Import 4,999 rows").click();
    await page.getByText("Imported 4,999 rows.").waitFor();
    expect((await figures()).filter((row) => /Total|432[01]/.test(row))).toEqual(["Guest 4320 1-2"]);

    await chooseFile(page, file.join("\n"));
    await page.getByLabel("Import every row").uncheck();
    await page.getByLabel("Find a row").fill("4321");
    await page.getByLabel("Guest 4321").check();
    await button(page, "Import 1 row").click();
    await page.getByText("Imported 1 row.").waitFor();
    expect(await figures()).toContain("Guest 4321 1-2");
  });

  test("a co-host removes a row, and it leaves an open board", async () => {
    const { cohost, code, figures } = await tableWith("Ann:10:1|Total:5:3");
    const board = await chromium.visit(`${server.url}/t/${code}/board?panel=leaderboard`);
    await board.getByText("Total").waitFor();
    const page = await openRecords(cohost, code);
    await page.getByRole("combobox", { name: "Row" }).selectOption({ label: "Total (5–3, imported)" });
    await button(page, "Remove…").click();
    expect(await axeViolations(page, ".old-records")).toEqual([]);
    await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
    await page.getByText("Removed Total.").waitFor();
    await board.getByText("Total").waitFor({ state: "detached" });
    expect(await figures()).toEqual(["Ann 10-1"]);
  });
});
