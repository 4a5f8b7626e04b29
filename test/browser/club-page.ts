import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Client } from "../support/client.ts";
import { axeViolations } from "./axe.ts";
import { atEachSize, collidingText } from "./on-screen.ts";

/** A club, and ways for its owner to fill it through the API. */
export async function stageClub(owner: Client, name = "The Crypt") {
  const { code } = await owner.ok("POST", "/api/clubs", { name });
  const api = `/api/clubs/${code}`;

  async function openTable(name?: string): Promise<string> {
    return (await owner.ok("POST", `${api}/tables`, { name, rules: { pace: "instant" } })).code;
  }

  /** Nobody moves in it, so it stays under way. */
  async function startGame(table: string, players: Client[]) {
    for (const player of players) await player.send(table, { type: "join" });
    for (const player of players) await player.send(table, { type: "ready", ready: true });
    await players[0].send(table, { type: "start" });
  }

  /** The first player wins, since the others walk out. */
  async function playGame(table: string, [winner, ...losers]: Client[]) {
    await startGame(table, [winner, ...losers]);
    for (const player of [...losers, winner]) await player.send(table, { type: "leave" });
  }

  async function planNight(plan = {}, entrants: Client[] = []): Promise<string> {
    const night = await owner.ok("POST", `${api}/nights`, { heats: 1, tableSize: 6, breakSeconds: 0, ...plan });
    for (const entrant of entrants) await entrant.ok("POST", `/api/nights/${night.code}/commands`, { type: "enter" });
    return night.code;
  }

  /** The one entrant who is left becomes the champion. */
  async function winNight(night: string, losers: Client[]) {
    const commands = `/api/nights/${night}/commands`;
    await owner.ok("POST", commands, { type: "start" });
    await expect.poll(async () => (await owner.get(`/api/nights/${night}`)).tables.length).toBeGreaterThan(0);
    for (const loser of losers) await loser.ok("POST", commands, { type: "withdraw" });
    await expect.poll(async () => (await owner.get(`/api/nights/${night}`)).phase).toBe("finished");
  }

  const send = (command: object) => owner.ok("POST", `${api}/commands`, command);
  return { code, api, url: `${owner.url}/c/${code}`, send, openTable, startGame, playGame, planNight, winNight };
}

/** At every size nothing scrolls sideways, and axe finds nothing. With no dialog open, no words collide either. */
export async function expectSound(page: Page, name: string, check?: Parameters<typeof atEachSize>[2]) {
  const size = page.viewportSize();
  await atEachSize(page, name, async (tried) => {
    const wide = await page
      .locator("html, dialog, .host-page")
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.nodeName));
    expect.soft(wide, `${name} at ${tried.width}`).toEqual([]);
    if ((await page.locator("dialog[open]").count()) === 0) expect.soft(await collidingText(page), name).toEqual([]);
    await check?.(tried);
  });
  await page.setViewportSize(size);
  expect.soft(await axeViolations(page), name).toEqual([]);
}

/** The cells of each row of the standings, as text. */
export function standingsOn(page: Pick<Page, "locator">) {
  return page
    .locator(".club-standings tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(" | ")));
}
