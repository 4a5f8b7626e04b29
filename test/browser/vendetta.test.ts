import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { freeNumbers } from "../../src/game/round.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { Client, playOut } from "../support/client.ts";
import { sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { category, press } from "./host-page.ts";
import { rollOf, serverWithKnownDice, startWithPerilOn } from "./staged-game.ts";
import { board, button, OUTAGE, playToVictory, pressByKeyboard, region, seats } from "./table-page.ts";

const card = (page: Page, seat: number) => seats(page).nth(seat);
const giveTo = (page: Page, name: string) => button(page, new RegExp(`^Give .* to ${name}:`));
const tile = (page: Page, name: string) => board(page).getByRole("img", { name, exact: true });
const hud = (page: Page) => region(page, "Your HUD");

/** At instant pace a press can follow the last so soon that the page drops it, as half of a double tap. */
async function untilTaken(player: Client, { code, seq }: TableView, act: () => Promise<void>) {
  async function seqAfterPress() {
    await act().catch(() => {});
    return (await player.view(code)).seq;
  }
  await expect.poll(seqAfterPress).toBeGreaterThan(seq);
}

describe.runIf(hasChromium)("Vendetta in the browser", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  /** Ann has the page, and hosts. Everyone gives at once. */
  async function gameOfFour({ perilSeat = 1, lives = 1, ...options } = {}) {
    const { url } = await serverWithKnownDice();
    const clients: Client[] = [];
    for (const name of ["Ann", "Bo", "Cy", "Di"]) clients.push(await Client.named(url, name));
    const [ann] = clients;
    const code = await ann.openTable({ mode: "vendetta", picking: "together", lives });
    for (const client of clients) await client.send(code, { type: "join" });
    for (const client of clients) await client.send(code, { type: "ready", ready: true });
    const page = await visit(`${url}/t/${code}`, { as: ann, ...PHONE, ...options });
    await card(page, 3).waitFor();
    await ann.send(code, startWithPerilOn(perilSeat, await ann.view(code)));
    await giveTo(page, "Cy").waitFor();
    return { page, code, clients };
  }

  async function againstBots(options = {}) {
    const ann = await Client.named(server.url, "Ann");
    const code = await ann.openTable({ mode: "vendetta", lives: 2 });
    for (const type of ["join", "add_bot", "add_bot", "add_bot"]) await ann.send(code, { type });
    return { ann, code, page: await visit(`${server.url}/t/${code}`, { as: ann, ...options }) };
  }

  test("a whole game by taps, against bots with characters, ends with the dice verified", async () => {
    const { ann, code, page } = await againstBots(PHONE);
    await expect
      .poll(() => seats(page).locator("[title$=' bot']").allTextContents())
      .toEqual(["Calculating bot", "Vengeful bot", "Chaotic bot"]);
    await button(page, "Start").tap();
    await playToVictory(ann, code, { Ann: page }, async (_, view) => {
      const control = view.phase === "rolling" ? button(page, /^Roll/) : button(page, /^Give/).last();
      await untilTaken(ann, view, () => control.tap({ timeout: 1000 }));
    });
    await button(page, "Game 1: dice verified").waitFor();
    const { rolls } = await ann.get(`/api/tables/${code}/games/1`);
    expect(rolls[0].nonces.map(({ playerId }) => playerId)).toContain(ann.id);
  });

  test("a ghost votes with one tap, sees the haunting and the duel, and has the dice verified", async () => {
    const { page, code, clients } = await gameOfFour({ perilSeat: 0 });
    const [ann, bo, cy, di] = clients;
    const rollFree = (roller: Client, view: TableView) =>
      roller.send(code, rollOf(freeNumbers(view.players, view.die)[0], view));
    const giveAll = async () => playOut([bo, cy, di], await ann.view(code), ({ phase }) => phase === "rolling");
    await giveTo(page, "Bo").tap();
    await rollFree(ann, await giveAll());

    await hud(page).getByText("You are a ghost. Tap a player to haunt them.").waitFor();
    await card(page, 0).getByText("Ghost").waitFor();
    await button(page, "Haunt Di").tap();
    await hud(page).getByText("Di is next to be haunted.").waitFor();
    await button(page, "Haunt Cy").tap();
    await card(page, 2).getByRole("img", { name: "1 ghost's vote: next to be haunted" }).waitFor();
    expect(await page.getByRole("button", { name: /^Haunt/, pressed: true }).getAttribute("aria-label")).toBe(
      "Haunt Cy",
    );

    const haunted = await giveAll();
    await tile(page, `Number ${haunted.players[2].hauntedWith}, given to Cy by the ghosts`).waitFor();
    const duel = await rollFree(bo, haunted);
    await hud(page).getByText("With two left, nobody is haunted.").waitFor();
    expect(await button(page, /^Haunt/).count()).toBe(0);
    await playOut([cy, di], duel);
    await button(page, "Game 1: dice verified").waitFor();
  });

  test("a whole game can be played by keyboard alone", async () => {
    const { ann, code, page } = await againstBots();
    await pressByKeyboard(page, "Start");
    await playToVictory(ann, code, { Ann: page }, async (_, view) => {
      const control = button(page, view.phase === "rolling" ? /^Roll/ : /^Give/);
      // The focus comes to the move by itself.
      await untilTaken(ann, view, () => control.and(page.locator(":focus")).press("Enter", { timeout: 1000 }));
    });
    await button(page, "Game 1: dice verified").waitFor();
  });

  test("each gift moves the risks and says who gave it, and hidden odds hide the risks", async () => {
    const { page, code, clients } = await gameOfFour();
    const [ann, bo, cy, di] = clients;
    const risks = () => seats(page).locator(".seat-risk").allTextContents();
    await hud(page).getByText("Your turn to give 2 numbers. Choose a player.").waitFor();
    await button(page, "Give 2 numbers to Bo: fewer ways to escape").waitFor();
    await button(page, "Give 2 numbers to Cy: the peril may land there").waitFor();
    expect(await giveTo(page, "Ann").count()).toBe(0);
    expect(await board(page).getByRole("button").count()).toBe(0);

    await cy.send(code, { type: "give", targetId: ann.id, numbers: [3, 7] });
    await di.send(code, { type: "give", targetId: bo.id, numbers: [1, 2] });
    await tile(page, "Number 1, given to Bo by Di").waitFor();
    await card(page, 2).getByRole("img", { name: "gave 3 and 7 to Ann" }).waitFor();
    expect(await risks()).toEqual(["17% risk of peril", "83% to lose a life", "0% risk of peril", "0% risk of peril"]);
    expect(await page.locator(".flight").count()).toBe(0);

    await ann.send(code, { type: "hide_odds", hidden: true });
    await expect.poll(risks).toEqual([]);
    expect(await page.locator("main").textContent()).not.toMatch(/%|risk/);
  });

  test("a gift's numbers fly from the giver's card, by way of the target's, to the board", async () => {
    const { page, code, clients } = await gameOfFour({ reducedMotion: "no-preference" });
    const [, bo, cy] = clients;
    // Says what lies under the number 7 at three moments of its flight.
    const flight = await page.evaluateHandle(() => ({
      stops: new Promise((resolve) => {
        new MutationObserver(() => {
          const chip = [...document.querySelectorAll(".flight")].find(({ textContent }) => textContent === "7");
          if (!chip) return;
          const [animation] = chip.getAnimations();
          const stops = [0, 0.6, 0.97].map((share) => {
            animation.currentTime = share * Number(animation.effect.getTiming().duration);
            const { x, y, width, height } = chip.getBoundingClientRect();
            const under = document
              .elementFromPoint(x + width / 2, y + height / 2)
              .closest<HTMLElement>(".seat, .number");
            return under?.dataset.playerId ?? under?.dataset.number;
          });
          resolve(stops);
        }).observe(document.body, { childList: true });
      }),
    }));
    await cy.send(code, { type: "give", targetId: bo.id, numbers: [3, 7] });
    expect(await flight.evaluate(({ stops }) => stops)).toEqual([cy.id, bo.id, "7"]);
    await expect.poll(() => page.locator(".flight, .flight-trail").count()).toBe(0);
  });

  test("a gift shows as sent at once, and no second one can follow it", async () => {
    const { page, code, clients } = await gameOfFour();
    const held: (() => void)[] = [];
    await page.routeWebSocket(/\/live/, (near) => {
      const far = near.connectToServer();
      near.onMessage((frame) => (`${frame}`.includes('"give"') ? held.push(() => far.send(frame)) : far.send(frame)));
    });
    await page.reload();
    await giveTo(page, "Cy").tap();
    await hud(page).getByText("Giving to Cy…").waitFor();
    expect(await giveTo(page, "Cy").getAttribute("aria-busy")).toBe("true");
    await giveTo(page, "Di").dispatchEvent("click");
    await expect.poll(() => held.length).toBe(1);
    held[0]();
    await card(page, 0)
      .getByRole("img", { name: /^gave .* to Cy$/ })
      .waitFor();
    expect(held).toHaveLength(1);
    expect((await clients[0].view(code)).players[0].gift.targetId).toBe(clients[2].id);
  });

  test("in forced colours the cards that can be tapped keep an edge of their own", async () => {
    const { page } = await gameOfFour({ forcedColors: "active" });
    const look = await giveTo(page, "Cy").evaluate((target) => {
      const { borderTopWidth, backgroundColor } = getComputedStyle(target);
      return { borderTopWidth, backgroundColor };
    });
    expect(look).toEqual({ borderTopWidth: "2px", backgroundColor: "rgba(0, 0, 0, 0)" });
  });

  test("in forced colours a number that nobody holds has no stripes once the gifts are in", async () => {
    const { page, code, clients } = await gameOfFour({ forcedColors: "active" });
    for (const [seat, client] of clients.entries()) {
      await client.send(code, { type: "give", targetId: clients.at(seat - 1).id });
    }
    const unheld = page.locator(".gift-board[data-set] .number:not([data-held])").first();
    expect(await unheld.evaluate((number) => getComputedStyle(number).backgroundImage)).toBe("none");
  });

  test("Manage Picks replaces the numbers of a gift, and its target stays", async () => {
    const { page, code, clients } = await gameOfFour();
    const [ann, bo, cy, di] = clients;
    await bo.send(code, { type: "give", targetId: cy.id, numbers: [1, 2] });
    await di.send(code, { type: "give", targetId: bo.id, numbers: [5, 6] });
    await button(page, "Host menu").tap();
    const tab = await category(page, "Game");
    await press(tab, "Change numbers: Bo");
    expect(await tab.getByRole("button", { name: "5, held by Bo" }).isDisabled()).toBe(true);
    expect(await axeViolations(page)).toEqual([]);
    await press(tab, "9");
    await press(tab, "Replace numbers");
    await tab.getByText(/^gave 2 and 9 to .?Cy.?$/).waitFor();
    expect((await ann.view(code)).players[1].gift).toEqual({ targetId: cy.id, numbers: [2, 9] });
  });

  test("if its script does not load, the page says so and offers no picks", async () => {
    expectErrors(OUTAGE);
    const { page } = await gameOfFour();
    await page.route(/assets\/vendetta-.*\.js/, (route) => route.abort());
    await page.reload();
    await hud(page).getByText("The controls did not load. Reload the page.").waitFor();
    expect(await board(page).locator("button:enabled").count()).toBe(0);
  });
});
