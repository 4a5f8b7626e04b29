import type { Locator, Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { hasChromium, pollSkipping, useChromium } from "./chromium.ts";
import { relayTo } from "./relay.ts";
import { button, joinAs, logLines, OUTAGE, reconnecting, region, seats } from "./table-page.ts";

/** Two taps 150 ms apart by the events' own clock, however long the machine takes over `between`. */
async function doubleTap(page: Page, target: Locator, between: () => Promise<unknown>) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen.`);
  const where = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" } as const;
  const input = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = began + (clickCount - 1) * 0.15;
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await input.send("Input.dispatchMouseEvent", { type, ...where, clickCount, timestamp });
    }
    if (clickCount === 1) await between();
  }
}

describe.runIf(hasChromium)("tabs, double taps and bad networks", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function lobby() {
    const host = await Client.named(server.url, "Host");
    const code = await host.openTable({ picking: "together" });
    return { host, code, url: `${server.url}/t/${code}` };
  }

  test("a second tab has the same seat and the same prompt", async () => {
    const { host, code, url } = await lobby();
    await host.send(code, { type: "join" });
    const first = await visit(url);
    await joinAs(first, "Ann");
    const second = await first.context().newPage();
    await second.goto(url);
    await button(second, "Ready").click();
    await button(first, "Not ready").waitFor();
    await host.send(code, { type: "start" });
    await button(second, "Pick for me").waitFor();
    await button(first, "Pick for me").click();
    await button(second, /^Number \d, held by Ann$/).waitFor();
    expect(await button(second, "Pick for me").count()).toBe(0);
  });

  test("two tabs that both ask for a name make one player", async () => {
    const { host, code, url } = await lobby();
    const first = await visit(url);
    const second = await first.context().newPage();
    await second.goto(url);
    for (const tab of [first, second]) await tab.getByLabel("Your name").fill("Ann");
    await Promise.all([first, second].map((tab) => tab.keyboard.press("Enter")));
    for (const tab of [first, second]) await button(tab, "Leave").waitFor();
    expect((await host.view(code)).players).toHaveLength(1);
  });

  test("a double tap acts once, even where the first tap has changed the button", async () => {
    const { host, code, url } = await lobby();
    const ann = await visit(url);
    await joinAs(ann, "Ann");
    await doubleTap(ann, button(ann, "Ready"), () => button(ann, "Not ready").waitFor());
    await button(ann, "Leave").click();
    await button(ann, "Join").waitFor();
    const { events } = await host.get(`/api/tables/${code}/events?after=0`);
    expect(events.filter(({ type }: { type: string }) => type === "readied")).toHaveLength(1);
  });

  test("a page that a limit keeps out says why, and comes in by itself when there is room", async () => {
    const [ann] = await newPlayers(await ownServer([]), "Ann");
    const code = await ann.openTable();
    const crowd = [];
    do crowd.push(...(await Promise.all(Array.from({ length: 50 }, () => Watcher.open(ann, code)))));
    while (crowd.every(({ view }) => view));
    const page = await visit(`${ann.url}/t/${code}`, { as: ann });
    await page.getByRole("status").getByText("Your network has too many connections open.").waitFor();
    crowd[0].socket.terminate();
    await button(page, /^Join/).waitFor();
  });

  test("a network that drops silently is noticed, and what was done meanwhile on either side arrives once", async () => {
    expectErrors(OUTAGE);
    const relay = await relayTo(server.url);
    onTestFinished(relay.close);
    const [ann, bob] = await Promise.all(["Ann", "Bob"].map((name) => Client.named(server.url, name)));
    const { code } = await startGame([ann, bob], { rules: { picking: "together" } });
    const page = await visit(`${relay.url}/t/${code}`, { as: ann, movableClock: true });
    await button(page, "Number 5").click();
    await page.getByRole("log").getByText("Round 1").waitFor();

    relay.drop();
    await button(page, /^Confirm/).click();
    await bob.send(code, { type: "pick", numbers: [2] });
    await pollSkipping(page, () => reconnecting(page).isVisible()).toBe(true);
    relay.restore();

    await pollSkipping(page, () => reconnecting(page).isVisible()).toBe(false);
    await button(page, "Number 5, held by Ann").waitFor();
    await button(page, "Number 2, held by Bob").waitFor();
    const picks = async () => (await logLines(page)).filter((line) => line.includes(" picks "));
    await pollSkipping(page, picks).toEqual(["Bob picks 2.", "Ann picks 5."]);
  });

  test("a name that looks like markup stays text", async () => {
    const page = await visit(server.url);
    await page.getByLabel("Your name").fill("<b>x</b>");
    await button(page, "Open a table").click();
    await button(page, "Join").click();
    for (const place of [seats(page), region(page, "Your HUD"), page.getByRole("log")]) {
      await place.getByText("<b>x</b>").first().waitFor();
    }
    expect(await page.locator("b", { hasText: /^x$/ }).count()).toBe(0);
    await page.goto(server.url);
    await region(page, "Play").getByText("<b>x</b>").waitFor();
  });
});
