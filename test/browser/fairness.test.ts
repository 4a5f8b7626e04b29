import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { type GameRecord, recordOf } from "../../src/records/game-record.ts";
import { Client, playOut, startGame } from "../support/client.ts";
import { lobbyOf } from "../support/game.ts";
import { sharedServer } from "../support/shared-server.ts";
import { hasChromium, INSECURE_HOST, PHONE, useChromium } from "./chromium.ts";
import { button, codeOf, joinAs, OUTAGE, playToVictory, region, seats } from "./table-page.ts";

const RECORD = /\/api\/tables\/\w+\/games\/1$/;
const odds = (page: Page) => seats(page).getByTitle("Chance to win").allTextContents();

describe.runIf(hasChromium)("odds and checked dice in the browser", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  const pair = () => Promise.all(["Ann", "Bob"].map((name) => Client.named(server.url, name)));

  test("the table and the board show the odds until a host hides them", async () => {
    const clients = await pair();
    const { code, perilId } = await startGame(clients);
    const table = await visit(`${server.url}/t/${code}`, { as: clients[0] });
    const pages = [table, await visit(`${server.url}/t/${code}/board`)];
    const expected = clients.map(({ id }) => (id === perilId ? "39% to win" : "61% to win"));
    for (const page of pages) {
      await expect.poll(() => odds(page)).toEqual(expected);
      await page.getByText("83% chance of losing a life").waitFor();
    }
    await button(table, "Host menu").click();
    await table.getByRole("dialog").getByText("Game", { exact: true }).click();
    await button(table, "Hide odds").click();
    for (const page of pages) {
      await expect.poll(() => odds(page)).toEqual([]);
      expect(await page.getByText("chance of losing a life").count()).toBe(0);
    }
    await button(table, "Show odds").click();
    await expect.poll(() => odds(pages[1])).toEqual(expected);
  });

  test("on plain http a game ends with its summary and a verified mark, which survives a reload", async () => {
    const host = await Client.named(server.url, "Host");
    const code = await host.openTable({ lives: 1 });
    await host.send(code, { type: "add_bot" });
    const page = await visit(`http://${INSECURE_HOST}:${server.port}/t/${code}`, PHONE);
    await joinAs(page, "Ann");
    await button(page, "Start").click();
    await playToVictory(host, code, { Ann: page });
    await region(page, "Results").getByRole("listitem").filter({ hasText: " won " }).waitFor();
    await page.reload();
    await button(page, "Game 1: dice verified").click();
    const dialog = page.getByRole("dialog", { name: "Verifiable dice" });
    await dialog.getByText("could still steer their own rolls").waitFor();
    const links = await dialog.getByRole("link").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    expect(links).toEqual([`api/tables/${code}/games/1?download=1`, `t/${code}/games/1`]);
  });

  test("Play now sees the commitment before it gives its nonce, so its games are verified outright", async () => {
    const page = await visit(server.url);
    await page.getByLabel("Your name").fill("Ann");
    for (const game of [1, 2]) {
      await button(page, "Play now").click();
      await button(page, "Pick for me").waitFor();
      const api = `${server.url}/api/tables/${codeOf(page)}`;
      await page.request.post(`${api}/commands`, { data: { type: "reset", what: "game" } });
      await button(page, `Game ${game}: dice verified`).waitFor();
      expect((await (await page.request.get(`${api}/games/${game}`)).json()).startNonce).not.toBe("");
      await page.goto(server.url);
    }
  });

  test("a practice game that starts under another commitment than its lobby showed is a mismatch", async () => {
    const page = await visit(server.url, { as: await Client.named(server.url, "Ann") });
    await page.route("**/api/practice", async (route) => {
      const lobby = await (await route.fetch()).json();
      await route.fulfill({ json: { ...lobby, commitment: "0".repeat(64) } });
    });
    await button(page, "Play now").click();
    await button(page, "Pick for me").waitFor();
    const data = { type: "reset", what: "game" };
    await page.request.post(`${server.url}/api/tables/${codeOf(page)}/commands`, { data });
    await expect.poll(() => page.getByRole("alert").textContent()).toMatch(/commitment is not what this page saw/);
  });

  test("the commitment is seen before and during a game, in plain words that never reopen by themselves", async () => {
    const ann = await Client.named(server.url, "Ann");
    const code = await ann.openTable({ lives: 1 });
    await ann.send(code, { type: "join" });
    const { commitment } = await ann.send(code, { type: "add_bot" });
    const board = await visit(`${server.url}/t/${code}/board`);
    await board.getByText(commitment.slice(0, 16)).waitFor();
    const page = await visit(`${server.url}/t/${code}`, { as: ann });
    const dialog = page.getByRole("dialog", { name: "Verifiable dice" });
    async function readSeal() {
      await button(page, new RegExp(`^Fair dice.*${commitment.slice(0, 16)}`)).click();
      await dialog.getByText(commitment).waitFor();
      expect(await dialog.textContent()).not.toMatch(/nonce|seed|hash|commitment|server|database/i);
      await page.keyboard.press("Escape");
    }
    await readSeal();
    const start = await ann.send(code, { type: "start" });
    await button(page, "Pick for me").waitFor();
    await readSeal();

    await playOut([ann], start);
    await button(page, "Close results").click();
    await button(page, "Game 1: dice verified").click();
    await dialog.waitFor();
    const next = await ann.send(code, { type: "start" });
    await dialog.waitFor({ state: "detached" });
    await playOut([ann], next);
    await button(page, "Game 2: dice verified").waitFor();
    expect(await dialog.count()).toBe(0);
  });

  test("a doctored record is a mismatch, even one that is consistent with a seed of its own", async () => {
    const clients = await pair();
    const start = await startGame(clients, { rules: { lives: 1 } });
    const page = await visit(`${server.url}/t/${start.code}`);
    await seats(page).first().waitFor();
    let tamper = (record: GameRecord): GameRecord => {
      record.rolls[0].value = (record.rolls[0].value % 6) + 1;
      return record;
    };
    await page.route(RECORD, async (route) => route.fulfill({ json: tamper(await (await route.fetch()).json()) }));
    await playOut(clients, start);
    await page.getByRole("alert").getByText("Dice mismatch in game 1! Round 1: the roll").waitFor();

    const other = lobbyOf(clients.map(({ id }) => id))
      .start()
      .finish();
    const events = other.log.slice(other.log.findIndex(({ type }) => type === "game_started"));
    tamper = () => recordOf(other.events("table_opened")[0].commitment, events);
    await page.reload();
    await expect.poll(() => page.getByRole("alert").textContent()).toMatch(/commitment is not what this page saw/);
  });

  test("a reset game is checked once its record can be had, and a latecomer is told that they were late", async () => {
    expectErrors(OUTAGE);
    const clients = await pair();
    const { code } = await startGame(clients);
    const page = await visit(`${server.url}/t/${code}`);
    await seats(page).first().waitFor();
    await page.route(RECORD, (route) => route.abort());
    await clients[0].send(code, { type: "reset", what: "game" });
    await button(page, /dice not checked yet/).waitFor();
    await page.unroute(RECORD);
    await button(page, "Game 1: dice verified (you came after the start)").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
