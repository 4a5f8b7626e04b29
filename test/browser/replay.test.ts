import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, region } from "./table-page.ts";

describe.runIf(hasChromium)("a replay", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("is reached from the table's list, plays, pauses and steps, and ends with the same winner", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    const start = await startGame(players);
    const address = `${server.url}/t/${start.code}`;
    const page = await visit(`${address}/games/1`, PHONE);
    await page.getByRole("heading", { name: "Still being played" }).waitFor();
    const { lastGame } = await playOut(players, start);

    await page.getByRole("link", { name: "Back to the table" }).click();
    await page.getByText("Past games").click();
    await page.getByRole("link", { name: `Game 1: ${lastGame.winnerName} won` }).click();
    const position = page.getByRole("slider", { name: "Position" });
    await region(page, "Status").getByText("Peril Selected").waitFor();

    await page.clock.install();
    await button(page, "Play").click();
    await page.getByText(/^Roll 1 of/).waitFor();
    await button(page, "Pause").click();
    const paused = Number(await position.inputValue());
    await page.clock.runFor(10_000);
    await button(page, "Step forward").dblclick();
    expect(await position.inputValue()).toBe(String(paused + 2));
    await button(page, "Step back").click();
    await page.keyboard.press("ArrowLeft");
    expect(await position.inputValue()).toBe(String(paused));

    await position.press("End");
    await region(page, "Status").getByText(`${lastGame.winnerName} wins!`).waitFor();
    expect(await page.getByRole("list", { name: "Odds at this step" }).textContent()).toContain(
      `${lastGame.winnerName} 100%`,
    );
    await page.getByText("Show as a table").click();
    expect(await axeViolations(page)).toEqual([]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download the record").click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/\.json$/);

    expectErrors(/404/);
    await page.goto(`${address}/games/9`);
    await page.getByRole("heading", { name: "No such game" }).waitFor();
  });
});
