import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, INSECURE_HOST, useChromium } from "./chromium.ts";
import { button, OUTAGE, region, seats } from "./table-page.ts";

const LONG_NAMES = Array.from({ length: 10 }, (_, seat) => `${seat} Wilhelmina Featherstonehaugh of the Marshes`);

const results = (page: Page) => region(page, "Results");
const places = (page: Page) => page.getByRole("list", { name: "Places" }).getByRole("listitem");
const story = (page: Page) => page.getByRole("list", { name: "The game's story" });

/** Whether a tap on each corner of the element would reach it, with no scrolling. */
function isUncovered(element: Element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [left + 6, right - 6].every((x) =>
    [top + 6, bottom - 6].every((y) => element.contains(document.elementFromPoint(x, y))),
  );
}

describe.runIf(hasChromium)("the results", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  /** A game under way at instant pace, with the first player's page open on it. */
  async function game({ names = ["Ann", "Bob"], rules = {}, host = "127.0.0.1" } = {}) {
    const players = await newPlayers(server, ...names);
    const start = await startGame(players, { rules: { lives: 1, ...rules } });
    const url = `http://${host}:${server.port}/t/${start.code}`;
    const page = await visit(url, { as: players[0] });
    await seats(page).first().waitFor();
    return { players, start, code: start.code, url, page };
  }

  test("they outlast the lobby's opening and a reload, stay dismissed, and open again", async () => {
    const { players, start, page } = await game();
    const { lastGame } = await playOut(players, start);
    await story(page).getByText(`${lastGame.winnerName} w`).first().waitFor();
    const loser = lastGame.winnerName === "Ann" ? "Bob" : "Ann";
    expect(await places(page).allTextContents()).toEqual([
      expect.stringMatching(`1st${lastGame.winnerName}.*Last one alive`),
      expect.stringMatching(`2nd${loser}.*(Direct Hit|No Shield), roll \\d`),
    ]);
    await button(page, "Add a bot").waitFor();
    await page.reload();
    await results(page).waitFor();
    expect(await button(page, "Rematch").count()).toBe(1);

    await expect.poll(() => page.locator(":focus").textContent()).toBe("Rematch");
    await page.keyboard.press("Escape");
    await expect.poll(() => page.locator(":focus").textContent()).toBe("Results");
    expect(await button(page, "Rematch").count()).toBe(1);
    await page.reload();
    await button(page, "Results").click();
    await results(page).waitFor();
  });

  test("ten long names fit small phones, with every place and control in view and no axe findings", async () => {
    const { players, start, code, page } = await game({ names: LONG_NAMES, rules: { picking: "together" } });
    await playOut(players, start);
    await story(page).getByRole("listitem").first().waitFor();
    await players[1].send(code, { type: "ready", ready: true });
    await button(page, "Add a bot").waitFor();
    for (const [width, height] of [
      [360, 560],
      [740, 300],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ["Rematch", "Share", "Close results"]) {
        await expect.poll(() => button(page, name).evaluate(isUncovered), { message: name }).toBe(true);
      }
      for (const place of await places(page).all()) expect(await place.evaluate(isUncovered)).toBe(true);
      expect(await axeViolations(page, ".results")).toEqual([]);
    }
  });

  test("they show a player's lobby clock and make way for their next game, but wait for a watcher", async () => {
    const { players, start, code, url } = await game();
    const [ann, bob] = players;
    const [watcher] = await newPlayers(server, "Cy");
    const pages = [await visit(url, { as: bob }), await visit(url, { as: watcher })];
    for (const page of pages) await seats(page).first().waitFor();
    await playOut(players, start);
    await ann.send(code, { type: "ready", ready: true });
    await results(pages[0])
      .getByText(/You lose your seat in \d+:\d\d/)
      .waitFor();
    await results(pages[1]).waitFor();
    await button(pages[1], "Join").click({ trial: true });
    expect(await button(pages[1], "Rematch").count()).toBe(0);

    await bob.send(code, { type: "ready", ready: true });
    await ann.send(code, { type: "start" });
    await results(pages[0]).waitFor({ state: "detached" });
    await results(pages[1]).getByText("Game 2 has started.").waitFor();
  });

  test("Rematch starts the next game", async () => {
    const { players, start, code, page } = await game();
    await playOut(players, start);
    await players[1].send(code, { type: "ready", ready: true });
    await results(page).getByRole("button", { name: "Rematch" }).click();
    await expect.poll(() => players[0].view(code)).toMatchObject({ game: 2, phase: "picking" });
  });

  test("Share hands the result and the replay to the device, and on plain http copies them", async () => {
    const { players, start, code, page } = await game({ host: INSECURE_HOST });
    const { lastGame } = await playOut(players, start);
    await story(page).getByRole("listitem").first().waitFor();
    const text = expect.stringMatching(
      `^${lastGame.winnerName} won game 1 of Peril Dice at Ann's table!\n1st: ${lastGame.winnerName}\n2nd: `,
    );
    const url = expect.stringMatching(`^http.*/t/${code}/games/1$`);

    await button(page, "Share").click();
    await results(page).getByText("Copied.").waitFor();
    await page.evaluate(() => document.body.prepend(Object.assign(document.createElement("textarea"), { id: "chat" })));
    await page.locator("#chat").press("ControlOrMeta+V");
    const pasted = await page.locator("#chat").inputValue();
    expect([pasted, pasted.split("\n").at(-1)]).toEqual([text, url]);

    const shared = [];
    await page.exposeFunction("share", (data) => shared.push(data));
    await page.evaluate("navigator.share = (data) => window.share(data); undefined");
    await button(page, "Share").click();
    await expect.poll(() => shared).toEqual([{ text, url }]);
  });

  test("places and Rematch need no record", async () => {
    expectErrors(OUTAGE);
    const { players, start, page } = await game();
    await page.route(/\/games\/1/, (route) => route.abort());
    const { lastGame } = await playOut(players, start);
    await places(page).first().getByText(lastGame.winnerName).waitFor();
    await results(page).getByRole("button", { name: "Rematch" }).waitFor();
  });

  test("players who time out together share a place, and nobody is crowned", async () => {
    const { code, url, page } = await game({ rules: { picking: "together", turnSeconds: 8, pace: "brisk" } });
    const board = await visit(`${url}/board`);
    const crowns = (on: Page) => on.locator('img[src*="victory"]:visible, [data-won], [data-state="winner"]').count();
    await results(page).getByRole("heading", { name: "Nobody won" }).waitFor();
    for (const on of [page, board]) {
      await expect
        .poll(() => places(on).allTextContents())
        .toEqual(["Ann", "Bob"].map((name) => expect.stringMatching(`=1Joint 1st${name}.*Timed out at the start`)));
      expect(await crowns(on)).toBe(0);
    }
    await page.goto(`${server.url}/t/${code}/games/1`);
    await page.getByLabel("Position").press("End");
    await region(page, "Status").getByText("Nobody is left to win.").waitFor();
    expect(await crowns(page)).toBe(0);
  });
});
