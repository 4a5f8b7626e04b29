import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { freeNumbers as unheld } from "../../src/game/round.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { playOut } from "../support/client.ts";
import { newPlayers } from "../support/shared-server.ts";
import { hasChromium, SCREENSHOTS, useChromium } from "./chromium.ts";
import { collidingText, outOfReach } from "./on-screen.ts";
import { pausableUpdates, rollOf, serverWithKnownDice, startWithPerilOn } from "./staged-game.ts";
import { board, button, freeNumbers, region, seats } from "./table-page.ts";

const SIZES = [
  { width: 360, height: 560 },
  { width: 740, height: 300 },
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
];

const NAMES = [
  "Alexandria Montgomery-Smith",
  "Alexandria Montgomery-Smyth",
  "Wilhelmina Bartholomew-Featherstonehaugh",
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  "שרה בת אברהם מירושלים",
  `Z${"\u0301".repeat(110)}`,
  "Bo",
  "Maximilian von Hohenzollern",
  "Christopher Robin Milne",
  "Oluwadamilola Adebayo-Williams",
];

/** The phases that between them show every part of the page, and so are also tried with large text. */
const WITH_LARGE_TEXT = ["guest", "lobby", "picking on turn", "plot twist", "finished"];

/** Checks one phase after another at every size: what is needed is in reach, and no words collide. */
function phaseChecker(players: number) {
  let count = 0;
  return async (page: Page, phase: string, needed: Locator[]) => {
    const prefix = `${players}p-${String(++count).padStart(2, "0")}-${phase.replaceAll(" ", "-")}`;
    // Finding by role is slow, so it is done once for all the sizes.
    const mark = (elements: HTMLElement[], value: string) => elements.map(({ dataset }) => (dataset.needed = value));
    await Promise.all(
      [...needed, page.locator(".table-bar > button:not(.language-button)"), button(page, "React")].map(
        async (target) => {
          await expect.poll(() => target.evaluateAll(mark, prefix), { message: String(target) }).not.toEqual([]);
        },
      ),
    );
    await page.evaluate(() => document.fonts.ready);
    for (const size of SIZES) {
      const name = `${prefix}-${size.width}x${size.height}`;
      await page.setViewportSize(size);
      await page.evaluate(() => scrollTo(0, 0));
      const faults = await Promise.all([outOfReach(page.locator(`[data-needed="${prefix}"]`)), collidingText(page)]);
      expect.soft(faults.flat(), name).toEqual([]);
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
      if (WITH_LARGE_TEXT.includes(phase)) await checkLargeText(page, `${name}-large-text`);
    }
  };
}

async function checkLargeText(page: Page, name: string) {
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect.soft(await collidingText(page), name).toEqual([]);
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
  await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
}

/** What everyone needs in view throughout a game. */
function game(page: Page): Locator[] {
  const status = region(page, "Status");
  return [
    board(page).getByRole("button"),
    status.getByRole("heading"),
    status.getByRole("paragraph"),
    status.getByRole("img", { name: /^d\d+/ }),
    page.locator(".seat .name, .seat .art-hearts"),
    page.locator(".hud-prompt"),
  ];
}

function newcomer(page: Page): Locator[] {
  return [page.getByLabel("Your name"), button(page, "Join the game"), page.locator(".rules-pictures li")];
}

describe.runIf(hasChromium)("the table page, in every phase and at every size", () => {
  const { visit } = useChromium();

  test.each([2, 10])("has all that %i players need on one screen", async (count) => {
    const server = await serverWithKnownDice();
    const clients = await newPlayers(server, ...NAMES.slice(0, count));
    const [me, rival] = clients;
    const waiting = await newPlayers(server, "Bartholomew the Latecomer", "Persephone Papadopoulos", "Kit");
    const code = await me.openTable({ lives: 2, pace: "brisk" });
    const url = `${server.url}/t/${code}`;
    const check = phaseChecker(count);
    const ownSeat = (page: Page) => seats(page).getByText("you", { exact: true });

    for (const client of clients.slice(0, -1)) await client.send(code, { type: "join" });
    const guest = await visit(url);
    await check(guest, "guest", newcomer(guest));
    await guest.close();

    await clients.at(-1).send(code, { type: "join" });
    for (const client of clients.slice(1)) await client.send(code, { type: "ready", ready: true });
    const page = await visit("about:blank", { movableClock: true });
    await page.context().addCookies([{ name: "peril_token", value: me.token, url: server.url }]);
    const updates = await pausableUpdates(page);
    await page.goto(url);
    await check(page, "lobby", [
      button(page, /^(Start|Add a bot|Copy link)$/),
      ownSeat(page),
      ...(count > 5 ? [button(page, "Switch to Quick")] : []),
    ]);

    let view = await me.send(code, startWithPerilOn(1, await me.view(code)));
    for (const client of waiting) view = await client.send(code, { type: "queue" });
    const playUntil = async (reached: (view: TableView) => boolean) => {
      view = await playOut(clients, await me.view(code), reached);
    };
    const mayRoll = ({ phase, status }: TableView) => phase === "rolling" && status.until === null;
    const titled = (title: string) => region(page, "Status").getByRole("heading", { name: title });
    const heldBy = (seat: number) => view.players[seat].picks[0];
    async function roll(value: number) {
      updates.showUpTo(view.seq);
      view = await clients.find(({ id }) => id === view.perilId).send(code, rollOf(value, view));
      updates.showUpTo(view.seq);
    }
    async function checkOutcome(title: string) {
      await check(page, title.toLowerCase(), [titled(title), ...game(page)]);
      updates.resume();
    }

    await check(page, "picking off turn", [...game(page), page.getByRole("timer"), ownSeat(page)]);
    await playUntil(mayRoll);
    await roll(heldBy(1));
    await checkOutcome("Direct Hit");

    // The rival has one life left, so everyone picks three.
    await playUntil(({ phase, waitingFor }) => phase === "picking" && waitingFor.includes(me.id));
    await button(page, "Pick for me").waitFor();
    const chosen = board(page).getByRole("button", { pressed: true });
    for (const index of [0, 1]) await freeNumbers(page).nth(index).click();
    await check(page, "picking on turn", [...game(page), button(page, /^(Undo|Pick for me|Confirm)/), ownSeat(page)]);
    expect(await chosen.count(), "numbers still chosen after turning the phone").toBe(2);
    await playUntil(mayRoll);
    await roll(heldBy(0));
    await checkOutcome("Plot Twist");

    await playUntil(mayRoll);
    await roll(unheld(view.players, view.die)[0]);
    await checkOutcome("No Shield");

    const latecomer = await visit(url);
    await check(latecomer, "latecomer", newcomer(latecomer));
    await latecomer.close();

    const watcher = await visit(url, { as: waiting[1] });
    const queue = watcher.getByRole("list", { name: "Queue" }).getByRole("listitem");
    await check(watcher, "queued", [...game(watcher), queue.first(), region(watcher, "Your HUD").getByRole("button")]);
    await watcher.close();

    await playUntil(mayRoll);
    await check(page, "rolling", [...game(page), button(page, /^Roll the/), ownSeat(page)]);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    await roll(heldBy(0));
    await check(page, "tumbling", [...game(page), page.getByRole("img", { name: /rolling$/ })]);
    await page.clock.resume();

    if (count > 2) {
      await checkOutcome("Elimination");
      // Nobody moves meanwhile: picks would use up the round before its status had ended.
      while (view.status.kind !== "title") view = await me.after(code, view.seq);
      await check(page, "eliminated", [...game(page), ownSeat(page)]);
      for (const client of clients.slice(2)) view = await client.send(code, { type: "leave" });
      updates.showUpTo(view.seq);
    }
    expect(view.lastGame.winnerId).toBe(rival.id);
    await check(page, "finished", [region(page, "Results").getByRole("button"), page.locator(".places > li")]);

    await page.setViewportSize(SIZES[0]);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const name = await region(page, "Leaderboard").getByRole("rowheader").first().boundingBox();
    expect(name.width, "room for a name on the leaderboard, with large text").toBeGreaterThan(100);
  });
});
