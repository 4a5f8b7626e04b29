import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { freeNumbers } from "../../src/game/round.ts";
import { Client } from "../support/client.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, SCREENSHOTS, useChromium } from "./chromium.ts";
import { collidingText, outOfReach } from "./on-screen.ts";
import { pausableUpdates, rollOf, serverWithKnownDice, startWithPerilOn } from "./staged-game.ts";
import { board, button, region, seats } from "./table-page.ts";

const SIZES = [
  { width: 360, height: 560 },
  { width: 740, height: 300 },
  { width: 1280, height: 720 },
];
const NAMES = [
  "Maximiliana Featherstone",
  "Wolfgang Wolkenstein",
  "Cy",
  "Bartholomew Montgomery",
  "Guinevere Hollingsworth",
  "Dee",
  "Persephone Nightingale",
  "Alexandrina Worthington",
  "Ebenezer Scrooge III",
  "Morgana",
];

/** At each size: nothing collides, and the cards, the numbers and the HUD are on screen without scrolling. */
async function expectFit(page: Page, moment: string) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const label = `${moment}-${size.width}x${size.height}`;
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/vendetta-${label}.png` });
    const targets = button(page, /^(Give|Haunt) /);
    const parts = seats(page).or(board(page)).or(region(page, "Your HUD")).or(targets);
    expect.soft(await outOfReach(parts), label).toEqual([]);
    expect.soft(await collidingText(page), label).toEqual([]);
    const sides = await targets.evaluateAll((all) =>
      all.map((one: HTMLElement) => Math.min(one.offsetWidth, one.offsetHeight)),
    );
    expect.soft(Math.min(...sides), label).toBeGreaterThanOrEqual(44);
  }
  expect.soft(await axeViolations(page), moment).toEqual([]);
}

describe.runIf(hasChromium)("Vendetta fits the screen", () => {
  const { visit } = useChromium();

  /** The page is the first player's, and the second is in peril. Whoever rolls a free number is out. */
  async function stage(count: number) {
    const { url } = await serverWithKnownDice();
    const clients: Client[] = [];
    for (const name of NAMES.slice(0, count)) clients.push(await Client.named(url, name));
    const [you] = clients;
    const code = await you.openTable({ mode: "vendetta", pace: "brisk", picking: "together", lives: 1 });
    for (const client of clients) await client.send(code, { type: "join" });
    for (const client of clients) await client.send(code, { type: "ready", ready: true });
    await you.send(code, startWithPerilOn(1, await you.view(code)));
    const page = await visit(`${url}/t/${code}`, { as: you, hasTouch: true });
    const updates = await pausableUpdates(page);
    await page.reload();

    async function until(phase: string) {
      let view = await you.view(code);
      while (view.phase !== phase || (phase === "rolling" && view.status.until)) view = await you.after(code, view.seq);
      return view;
    }
    return {
      page,
      clients,
      code,
      updates,
      /** All who have yet to, or all but `except`, give to one player. That player gives to the last. */
      async giveAllTo(target: Client, except?: Client) {
        const { waitingFor } = await until("picking");
        for (const giver of clients.filter((client) => client !== except && waitingFor.includes(client.id)))
          await giver.send(code, { type: "give", targetId: (giver === target ? clients.at(-1) : target).id });
      },
      /** The page is then held at the result. */
      async roll(holder?: Client) {
        const view = await until("rolling");
        const numbers = view.players.find(({ id }) => id === holder?.id)?.picks ?? freeNumbers(view.players, view.die);
        const roller = clients.find(({ id }) => id === view.perilId);
        updates.showUpTo((await roller.send(code, rollOf(numbers[0], view))).seq);
        await board(page).locator("[data-rolled]").waitFor();
      },
    };
  }

  test("with three players, down to the duel", async () => {
    const { page, clients, updates, giveAllTo, roll } = await stage(3);
    await giveAllTo(clients[0], clients[0]);
    await button(page, /^Give .*Cy/).waitFor();
    await expectFit(page, "3-giving");
    await button(page, /^Give .*Cy/).tap();
    await roll(clients[0]);
    await expectFit(page, "3-plot-twist");
    updates.resume();
    await button(page, /^Give .*Cy/).waitFor();
    await expectFit(page, "3-giving-in-peril");
    await giveAllTo(clients[1]);
    await button(page, /^Roll the/).waitFor();
    await expectFit(page, "3-rolling");
    await roll();
    updates.resume();
    await page.getByText("With two left, nobody is haunted.").waitFor();
    await board(page).getByText("The duel").waitFor();
    await page.locator(".seat[data-out]").waitFor();
    await expectFit(page, "3-duel-as-ghost");
  });

  test("with ten players, one of whom holds nearly everything, and as a ghost", async () => {
    const { page, clients, code, updates, giveAllTo, roll } = await stage(10);
    const [you, second, cy, fourth] = clients;
    await giveAllTo(you, you);
    await button(page, /^Give .*Cy/).waitFor();
    await expectFit(page, "10-giving");
    await button(page, /^Give .*Cy/).tap();
    await roll(you);
    await expectFit(page, "10-plot-twist");

    updates.resume();
    await giveAllTo(fourth);
    await button(page, /^Roll the/).waitFor();
    await expectFit(page, "10-rolling");
    await roll();
    updates.resume();
    await button(page, /^Haunt .*Cy/).waitFor();
    await expectFit(page, "10-new-ghost");

    await giveAllTo(fourth);
    await roll();
    updates.resume();
    await button(page, /^Haunt .*Bart/).tap();
    await second.send(code, { type: "haunt", targetId: cy.id });
    await page.getByText("A tie haunts nobody.").waitFor();
    await expectFit(page, "10-tie");
    await second.send(code, { type: "haunt", targetId: fourth.id });
    await page.getByText(/^.?Barth.* is next to be haunted\.$/).waitFor();
    await giveAllTo(fourth);
    await board(page)
      .getByRole("img", { name: /by the ghosts$/ })
      .waitFor();
    await expectFit(page, "10-haunted");

    // Five ghosts with five targets make the longest tally.
    for (let ghosts = 2; ghosts < 5; ghosts++) {
      await roll();
      updates.resume();
      await giveAllTo(clients[5]);
    }
    for (const [seat, ghost] of clients.slice(0, 5).entries())
      await ghost.send(code, { type: "haunt", targetId: clients[seat + 5].id });
    await page.getByRole("list", { name: "The ghosts' votes" }).getByRole("listitem").nth(4).waitFor();
    await expectFit(page, "10-five-ghosts");
  });
});
