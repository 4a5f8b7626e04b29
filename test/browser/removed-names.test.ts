import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, pollSkipping, useChromium } from "./chromium.ts";
import { relayTo } from "./relay.ts";
import { logLines, OUTAGE, region, seats } from "./table-page.ts";

const PICTURE = readFileSync(new URL("../api/pictures/small.png", import.meta.url));

/** The document and both storages, hidden text and attributes included. */
const held = (page: Page) =>
  page.evaluate(() => JSON.stringify([document.documentElement.outerHTML, localStorage, sessionStorage]));

describe.runIf(hasChromium)("pages that are open when a name and picture are removed", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function gameWithTroll(rules = {}) {
    const [ann, troll, bob] = await newPlayers(server, "Ann", "Rudeword", "Bob");
    const { picture } = await troll.ok("PUT", "/api/me/picture", PICTURE);
    const start = await startGame([ann, troll, bob], { rules: { lives: 1, ...rules } });
    const hide = () => ann.send(start.code, { type: "kick", playerId: troll.id, ban: true, hide: true });
    const traces = async (page: Page) => (await held(page)).match(new RegExp(`.{0,60}(Rudeword|${picture})`, "g"));
    return { players: [ann, troll, bob], start, picture, hide, traces, path: `/t/${start.code}` };
  }

  test("the log, results, past games, leaderboard and board lose them without a reload", async () => {
    const { players, start, picture, hide, traces, path } = await gameWithTroll();
    const page = await visit(server.url + path, { as: players[0] });
    const board = await visit(`${server.url}${path}/board`);
    for (const each of [page, board]) await seats(each).first().waitFor();
    await playOut(players, start);
    await page.getByText("Past games").click();
    const places = (each: Page) => each.getByRole("list", { name: "Places" });
    const showing = [page.getByRole("log"), places(page), page.locator(".game-list"), places(board)];
    showing.push(region(page, "Leaderboard"), region(board, "Leaderboard"));
    for (const place of showing) await place.getByText("Rudeword").first().waitFor();
    for (const each of [page, board]) expect(await held(each)).toContain(picture);
    const linesBefore = await logLines(page);

    await hide();
    for (const place of showing) await place.getByText("Hidden player").first().waitFor();
    for (const each of [page, board]) await expect.poll(() => traces(each)).toBeNull();
    expect((await logLines(page)).slice(0, linesBefore.length)).toEqual(
      linesBefore.map((line) => line.replaceAll("Rudeword", "Hidden player")),
    );
    await page.getByRole("button", { name: "Game 1: dice verified" }).first().waitFor();
  });

  test("a notice on show loses the name, on a page that was offline at the time too", async () => {
    expectErrors(OUTAGE);
    const relay = await relayTo(server.url);
    onTestFinished(relay.close);
    const { players, start, hide, traces, path } = await gameWithTroll({ picking: "together" });
    const page = await visit(server.url + path);
    const offline = await visit(relay.url + path, { movableClock: true });
    for (const each of [page, offline]) await each.getByRole("log").getByText("Rudeword").first().waitFor();
    relay.drop();
    // A notice stays for as long as its page is hidden.
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await players[1].send(start.code, { type: "pick", numbers: [1, 2, 3] });
    await players[0].send(start.code, { type: "set_picks", playerId: players[1].id, numbers: [4, 5, 6] });
    await page.locator(".notice").getByText("Rudeword").waitFor();

    await hide();
    await page.locator(".notice").getByText("Hidden player").waitFor();
    expect(await traces(page)).toBeNull();
    relay.restore();
    await pollSkipping(offline, () => traces(offline)).toBeNull();
  });
});
