import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button } from "./table-page.ts";

describe.runIf(hasChromium)("old records", () => {
  const server = sharedServer();
  const chromium = useChromium();

  test("the owner previews, imports, merges and exports on a phone", async () => {
    const [owner] = await newPlayers(server, "Olga");
    const code = await owner.openTable();
    await owner.send(code, { type: "join" });
    await owner.ok("POST", `/api/tables/${code}/leaderboard/import`, "Old Olga:30:9");
    const page = await chromium.visit(`${server.url}/t/${code}#host`, { as: owner, ...PHONE });
    await button(page, "Records").click();

    chromium.expectErrors(/status of 400/);
    await button(page, "Paste text").click();
    await page.getByLabel("Records to import").fill("name,wins,losses\nAnn,many,2");
    await button(page, "Preview").click();
    await page.getByText("Line 2: The wins of “Ann”").waitFor();

    const buffer = Buffer.from("Player;W;L\nOld Olga;41;12\nZoë <b>;17;20\nBot3;9;30\n=1+1;2;5", "latin1");
    await page.getByLabel("Choose a file").setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer });
    await page.getByText("club.csv: 2 new, 1 to replace, 1 left out.").waitFor();
    await page.getByText("Replaces 30 won, 9 lost").waitFor();
    expect(await axeViolations(page, ".old-records")).toEqual([]);
    await page.getByLabel("Include 1 row named like a bot").check();
    await button(page, "Import 4 rows").click();
    await page.getByText("Imported 4 rows.").waitFor();

    await page.getByLabel("Old record").selectOption({ label: "Old Olga (41–12)" });
    await page.getByLabel("Belongs to").selectOption({ label: "Olga" });
    await button(page, "Merge…").click();
    await page.getByRole("alertdialog").getByRole("button", { name: "Merge" }).click();
    await page.getByText("Merged Old Olga into Olga.").waitFor();

    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export as CSV").click()]);
    const lines = readFileSync(await download.path(), "utf8").split("\r\n");
    expect(lines.slice(1, -1).map((line) => line.split(",", 3).join())).toEqual([
      "Olga,41,12",
      '"Zoë <b>",17,20',
      "Bot3,9,30",
      `"'=1+1",2,5`,
    ]);
  });
});
