import type { Locator, Page } from "playwright-core";
import type { TableView } from "../../src/protocol/view.ts";
import type { Client } from "../support/client.ts";

/** What Chromium logs by itself while a server cannot be reached. */
export const OUTAGE = /^WebSocket connection to .* failed|^Failed to load resource: net::/;

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const seats = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
export const board = (page: Page) => page.getByRole("group", { name: "Number board" });
export const freeNumbers = (page: Page) => button(page, /^Number \d+$/);
export const reconnecting = (page: Page) => page.getByText("Reconnecting");
export const logLines = (page: Page) => page.getByRole("log").locator("p").allTextContents();

export const codeOf = (page: Page) => new URL(page.url()).pathname.split("/").at(-1) ?? "";

export async function joinAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await button(page, "Leave").waitFor();
}

export async function tabTo(page: Page, target: Locator) {
  await target.first().waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.and(page.locator(":focus")).count()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}.`);
}

export async function pressByKeyboard(page: Page, name: string | RegExp) {
  await tabTo(page, button(page, name).and(page.locator(":enabled")));
  await page.keyboard.press("Enter");
}

async function moveByPointer(page: Page, view: TableView) {
  await button(page, view.phase === "rolling" ? /^Roll/ : "Pick for me").click();
}

/** Waits for a human's turn, or the end of game 1. The server says whose turn it is, so no test has to guess. */
export async function nextTurn(watcher: Client, code: string, seq = 0): Promise<TableView> {
  for (let view = await watcher.view(code); ; view = await watcher.after(code, view.seq)) {
    if (view.seq > seq && (awaitedName(view) || view.lastGame)) return view;
  }
}

/** A human whom the table waits for. When all pick at once, it may be waiting for bots too. */
export function awaitedName({ players, waitingFor }: TableView) {
  return players.find(({ id, bot }) => !bot && waitingFor.includes(id))?.name;
}

/** Plays game 1 to its end on the pages, which are given by their players' names. */
export async function playToVictory(watcher: Client, code: string, pages: Record<string, Page>, move = moveByPointer) {
  let view = await nextTurn(watcher, code);
  while (!view.lastGame) {
    const page = pages[awaitedName(view)];
    // The page may still be showing the same prompt from the round before.
    if (view.phase === "picking")
      await board(page)
        .getByText(new RegExp(`Round ${view.round}\\b`))
        .waitFor();
    await move(page, view);
    view = await nextTurn(watcher, code, view.seq);
  }
  return view.lastGame;
}
