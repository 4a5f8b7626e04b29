import { join } from "node:path";
import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, SCREENSHOTS, useChromium } from "./chromium.ts";
import { pausableUpdates, rollOf, serverWithKnownDice } from "./staged-game.ts";
import { board, button, logLines, region, seats } from "./table-page.ts";

/** All that tells two boxes apart once the system has chosen the colours. */
const lookOf = (target: Locator) =>
  target.evaluate((element) => {
    const { backgroundColor, border, outline, outlineStyle } = getComputedStyle(element);
    return [backgroundColor, border, outlineStyle === "none" ? "" : outline].join();
  });

/** The characters that are drawn whole, from left to right. */
const drawnText = (target: Locator) =>
  target.evaluate((element) => {
    const drawn = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: character, index } of node.textContent.matchAll(/[\p{L}\p{N}]/gu)) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { left, right } = range.getBoundingClientRect();
        if (right <= node.parentElement.getBoundingClientRect().right + 1) drawn.push({ character, left });
      }
    }
    return drawn.sort((a, b) => a.left - b.left).reduce((text, { character }) => text + character, "");
  });

describe.runIf(hasChromium)("what a player can make out", () => {
  const { visit } = useChromium();
  const server = sharedServer();

  test("similar names differ on the smallest cards, and a sentence cuts a name by its width", async () => {
    const [narrow, wide] = ["illi".repeat(6), "W".repeat(16)];
    const names = ["Alexandria Montgomery-Smith", "Alexandria Montgomery-Smyth", narrow, wide];
    const clients = await newPlayers(server, ...names, ..."ABCDEF");
    const start = await startGame(clients);
    await playOut(clients, start, ({ players }) => players.every(({ picks }) => picks.length > 0));
    const page = await visit(`${server.url}/t/${start.code}`, { ...PHONE, as: clients[0] });
    expect(await drawnText(seats(page).getByTitle(names[0]))).toMatch(/^Al.*Smi/);
    expect(await drawnText(seats(page).getByTitle(names[1]))).toMatch(/^Al.*Smy/);
    const labels = await board(page)
      .getByRole("button", { name: /held by/ })
      .evaluateAll((numbers) => numbers.map(({ ariaLabel }) => ariaLabel.split("held by ")[1]));
    expect(labels).toEqual(expect.arrayContaining([narrow, expect.stringMatching(/^W{5,10}…$/)]));
  });

  test("a right-to-left name keeps its sentence in order, and no pile of accents is drawn", async () => {
    const clients = await newPlayers(server, `Z${"\u0301".repeat(110)}`, "7 שרה!");
    const start = await startGame(clients);
    await playOut(clients, start, ({ phase }) => phase === "rolling");
    for (const path of ["", "/board"]) {
      const page = await visit(`${server.url}/t/${start.code}${path}`, { as: clients[0] });
      await seats(page).getByTitle(/^Z|^Ź/).waitFor();
      if (!path) {
        await expect.poll(async () => (await logLines(page)).join()).toMatch(/שרה.* picks/);
        expect(await drawnText(page.getByRole("log").getByText(/שרה.* picks/))).toMatch(/^הרש7picks\d$/);
      }
      expect(`${await page.title()} ${await page.locator("body").textContent()}`).not.toMatch(/\u0301{4}/);
    }
  });

  test.each(["light", "dark"] as const)(
    "in %s forced colours, every kind of thing has its own look",
    async (scheme) => {
      const server = await serverWithKnownDice();
      const clients = await newPlayers(server, "Ann", "Bob", "Cy");
      const start = await startGame(clients, { rules: { picking: "together", pace: "brisk" } });
      const { code } = start;
      const roller = clients.find(({ id }) => id === start.perilId);
      const [me, rival] = clients.filter((client) => client !== roller);
      await roller.send(code, { type: "pick", numbers: [1] });
      await rival.send(code, { type: "pick", numbers: [2] });
      const options = { ...PHONE, as: me, forcedColors: "active", colorScheme: scheme } as const;
      const page = await visit(`${server.url}/t/${code}`, options);
      const updates = await pausableUpdates(page);
      await page.reload();
      const number = (value: number) => button(page, new RegExp(`^Number ${value}\\b`));
      const expectDistinct = async (...targets: Locator[]) => {
        await page.evaluate(() => (document.activeElement as HTMLElement).blur());
        expect(new Set(await Promise.all(targets.map(lookOf))).size).toBe(targets.length);
      };

      await button(page, "Undo").waitFor();
      await expectDistinct(button(page, "Undo"), button(page, "Pick for me"));
      await expectDistinct(...(await seats(page).all()));
      await number(3).click();
      await expectDistinct(number(1), number(2), number(3), number(4));
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `forced-${scheme}-picking.png`) });

      await me.send(code, { type: "pick", numbers: [3] });
      const view = await playOut(clients, await me.view(code), ({ status }) => status.until === null);
      updates.showUpTo((await roller.send(code, rollOf(5, view))).seq);
      await region(page, "Status").getByText("No Shield").waitFor();
      await expectDistinct(number(1), number(2), number(4), number(5));
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `forced-${scheme}-rolled.png`) });
    },
  );
});
