import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { type Client, moveIn, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { category, press } from "./host-page.ts";
import { button, seats } from "./table-page.ts";

const tray = (page: Page) => page.getByRole("dialog", { name: "Reactions" });
const rising = (page: Page, reaction?: string) =>
  page.locator(reaction ? `[data-reaction=${reaction}]` : "[data-reaction]");
const react = (client: Client, code: string, reaction: string) =>
  client.ok("POST", `/api/tables/${code}/reactions`, { reaction });

/** Once the next reaction of this kind shows: its text, and whether it covers the player's card and lets a tap through. */
async function nextRising(page: Page, reaction: string, playerId: string) {
  return rising(page, reaction).evaluate((figure, id) => {
    const { x, y, width, height } = figure.getBoundingClientRect();
    const box = document.querySelector(`[data-player-id="${id}"]`)?.getBoundingClientRect();
    return {
      text: figure.textContent,
      overCard: !!box && x < box.right && x + width > box.left && y < box.bottom && y + height > box.top,
      blocksTaps: figure.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
      animations: figure.getAnimations().length,
    };
  }, playerId);
}

describe.runIf(hasChromium)("reactions", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  async function game() {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const { code } = await startGame([ann, bob]);
    return { ann, bob, code, url: `${server.url}/t/${code}` };
  }

  test("a player's shows on their card on the page and the board, still with reduced motion, and lets taps through", async () => {
    const { bob, url } = await game();
    const [page, board] = [await visit(url, { as: bob, ...PHONE }), await visit(`${url}/board`)];
    await seats(board).first().waitFor();
    await button(page, "React").click();
    await tray(page).waitFor();
    expect(await axeViolations(page, "dialog[open]")).toEqual([]);
    const shown = Promise.all([page, board].map((each) => nextRising(each, "gasp", bob.id)));
    await press(tray(page), "Gasp");
    const expected = { text: "", overCard: true, blocksTaps: false, animations: 0 };
    expect(await shown).toEqual([expected, expected]);
    for (const gone of [tray(page), rising(page), rising(board)]) await gone.waitFor({ state: "detached" });
  });

  test("a watcher with no name is asked for one in place, and their reaction then rises with it", async () => {
    const { url } = await game();
    const page = await visit(url, { ...PHONE, reducedMotion: "no-preference" });
    await button(page, "React").click();
    await press(tray(page), "Good luck");
    await tray(page).getByLabel("Your name").fill("<b>Cy</b>");
    const shown = nextRising(page, "luck", "");
    await press(tray(page), "Send");
    expect(await shown).toMatchObject({ text: "<b>Cy</b>", blocksTaps: false, animations: 1 });
  });

  test("the tray closes when my turn comes", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const view = await startGame([ann, bob]);
    const [first, second] = view.waitingFor[0] === ann.id ? [ann, bob] : [bob, ann];
    const page = await visit(`${server.url}/t/${view.code}`, { as: second });
    await button(page, "React").click();
    await tray(page).waitFor();
    await first.send(view.code, moveIn(view));
    await tray(page).waitFor({ state: "detached" });
  });

  test("a flood shows twelve at once", async () => {
    const { ann, code, url } = await game();
    const page = await visit(url);
    await seats(page).first().waitFor();
    const { socket } = await Watcher.open(ann, code);
    const shown = rising(page, "skull").evaluate(
      (last) => last.parentElement.querySelectorAll("[data-reaction]").length,
    );
    for (const reaction of [...Array(40).fill("laugh"), "skull"])
      socket.send(JSON.stringify({ type: "react", reaction }));
    expect(await shown).toBe(12);
  });

  test("the mute outlasts a reload", async () => {
    const { ann, code, url } = await game();
    const page = await visit(url);
    const mute = tray(page).getByLabel("Mute reactions");
    await button(page, "React").click();
    await mute.check();
    await page.reload();
    await button(page, "React").click();
    expect(await mute.isChecked()).toBe(true);

    const drawn = page.waitForResponse(/\/rise-.*\.js$/);
    await react(ann, code, "skull");
    await (await drawn).finished();
    await ann.send(code, { type: "rename_table", name: "Later" });
    await page.getByRole("heading", { name: "Later" }).waitFor();
    expect(await rising(page).count()).toBe(0);
    await mute.uncheck();
    await Promise.all([rising(page, "love").waitFor(), react(ann, code, "love")]);
  });

  test("a host switches them off and on, which takes away the button and an open tray", async () => {
    const { ann, bob, url } = await game();
    const [host, player] = [await visit(`${url}#host`, { as: ann }), await visit(url, { as: bob })];
    await button(player, "React").click();
    await tray(player).waitFor();
    await press(await category(host, "Table"), "Switch reactions off");
    for (const gone of [tray(player), button(player, "React")]) await gone.waitFor({ state: "detached" });
    await button(host, "Switch reactions on").click();
    await button(player, "React").waitFor();
  });
});
