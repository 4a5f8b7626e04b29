import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { type Client, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { hasChromium, pollSkipping, useChromium } from "./chromium.ts";
import { button, joinAs, logLines, OUTAGE, region, seats } from "./table-page.ts";

const hud = (page: Page) => region(page, "Your HUD").innerText();
const hudSays = (page: Page, words: string | RegExp) => region(page, "Your HUD").getByText(words).waitFor();

describe.runIf(hasChromium)("the clock and a player's attention", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();
  const sit = (code: string, as: Client, options = {}) => visit(`${as.url}/t/${code}`, { as, ...options });

  /** Ann hosts a game in which everyone picks at once, and the page is Bob's. */
  async function game(pageOptions = {}) {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const { code } = await startGame([ann, bob], { rules: { picking: "together", lives: 1 } });
    const page = await sit(code, bob, pageOptions);
    await button(page, "Pick for me").waitFor();
    return { ann, bob, code, page };
  }

  test("the countdown is right on a device whose clock is an hour off", async () => {
    const { ann, code, page } = await game();
    await page.clock.setFixedTime(Date.now() + 3_600_000);
    await page.reload();
    const timer = page.getByRole("timer").filter({ hasText: "You and Ann to pick" });
    await timer.waitFor();
    expect((await page.evaluate(() => Date.now())) - Date.now()).toBeGreaterThan(3_500_000);
    const first = await timer.textContent();
    await expect.poll(() => timer.textContent()).not.toBe(first);
    await expect
      .poll(async () => {
        const [minutes, seconds] = (await timer.locator("b").innerText()).split(":").map(Number);
        const { deadline, now } = await ann.view(code);
        return Math.abs(minutes * 60 + seconds - (Number(deadline) - now) / 1000);
      })
      .toBeLessThan(2);
  });

  test("a player is warned, and then told that they ran out of time", async () => {
    const own = await ownServer(undefined, { movableClock: true });
    const [ann, bob] = await newPlayers(own, "Ann", "Bob");
    const code = await ann.openTable({ picking: "together", turnSeconds: 40 });
    for (const client of [ann, bob]) await client.send(code, { type: "join" });
    const page = await sit(code, bob, { movableClock: true });
    await region(page, "House rules").getByText("40 seconds").waitFor();
    await ann.send(code, { type: "ready", ready: true });
    await page.getByRole("timer").filter({ hasText: "You to get ready" }).waitFor();
    await bob.send(code, { type: "ready", ready: true });
    await ann.send(code, { type: "start" });
    const { deadline, now } = await ann.send(code, { type: "pick", numbers: [1] });
    await own.skip(deadline - now - 10_000);
    await pollSkipping(page, () => hud(page)).toMatch(/left to pick, or you are out/);
    await pollSkipping(page, () => own.skip(5000).then(() => hud(page))).toContain("You ran out of time");
  });

  test("a player is told of a lock, a kick and a ban", async () => {
    const { ann, bob, code, page } = await game({ movableClock: true });
    await ann.send(code, { type: "lock", locked: true });
    await region(page, "Status").getByText("GAME LOCKED").waitFor();
    await hudSays(page, "The host has locked the game");
    expect([await button(page, "Pick for me").count(), await button(page, "Leave").count()]).toEqual([0, 1]);
    await ann.send(code, { type: "kick", playerId: bob.id, ban: true });
    await pollSkipping(page, () => hud(page)).toContain("The host removed you");
    await pollSkipping(page, () => hud(page)).toContain("banned you");
  });

  test("a host sets a preset, and sees exactly a time that a program set", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable({ turnSeconds: 150 });
    const page = await sit(code, ann);
    expect(await page.getByLabel("Turn time").locator("option:checked").textContent()).toBe("150 seconds");
    await button(page, "Quick").click();
    await page.getByRole("button", { name: "Quick", pressed: true }).waitFor();
    expect((await ann.view(code)).rules).toMatchObject({ picking: "together", turnSeconds: 30, onTimeout: "autoplay" });
  });

  test.each(["an update", "a refusal"])(
    "the loser of a race learns by %s, and keeps their other choices",
    async (by) => {
      const { ann, bob, code, page } = await game();
      let lagging = false;
      await page.routeWebSocket(/live/, (socket) => {
        socket.connectToServer().onMessage((frame) => {
          if (!lagging || !String(frame).startsWith("[")) socket.send(frame);
        });
      });
      await page.reload();
      for (const number of [1, 2, 3]) await button(page, `Number ${number}`).click();
      lagging = by === "a refusal";
      await ann.send(code, { type: "pick", numbers: [2, 5, 6] });
      if (lagging) await button(page, /^Confirm/).click();
      await hudSays(page, "Ann got 2 first");
      if (lagging) {
        lagging = false;
        // The next update shows the page that it has missed one.
        await ann.send(code, { type: "lock", locked: true });
        await ann.send(code, { type: "lock", locked: false });
      }
      await button(page, "Number 2, held by Ann").waitFor();
      await button(page, "Number 4").click();
      await button(page, "Confirm 1, 3, 4").click();
      await expect
        .poll(async () => (await ann.view(code)).players.find(({ id }) => id === bob.id)?.picks)
        .toEqual([1, 3, 4]);
    },
  );

  test("a turn is in the title and makes a sound, unless muted, which is remembered", async () => {
    const { ann, code, page } = await game();
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        document.body.dataset.sounded = "yes";
        start.call(this, at);
      };
    });
    const sounded = () => page.locator("[data-sounded]").count();
    async function takeTurnAwayAndBack() {
      for (const locked of [true, false]) {
        await ann.send(code, { type: "lock", locked });
        await expect.poll(async () => (await page.title()).startsWith("Your turn")).toBe(!locked);
      }
    }
    await page.reload();
    await button(page, "Number 1").click();
    await expect.poll(() => takeTurnAwayAndBack().then(sounded)).toBe(1);

    await button(page, "Mute").click();
    await page.reload();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    await button(page, "Number 1").click();
    await takeTurnAwayAndBack();
    expect(await sounded()).toBe(0);
  });

  test("a player who closes their page is shown as disconnected until they return", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable();
    const watcher = await sit(code, ann, { movableClock: true });
    const page = await visit(`${server.url}/t/${code}`);
    await joinAs(page, "Bob");
    const mark = seats(watcher).getByRole("img", { name: "Disconnected" });
    await page.goto("about:blank");
    await pollSkipping(watcher, () => mark.isVisible()).toBe(true);
    await page.goto(`${server.url}/t/${code}`);
    await mark.waitFor({ state: "hidden" });
    expect(await seats(watcher).count()).toBe(1);
  });

  test("a refresh drops the selection and fetches everything again, even if a fetch fails", async () => {
    expectErrors(OUTAGE);
    const { ann, code, page } = await game({ movableClock: true });
    await button(page, "Number 1").click();
    await page.getByRole("log").getByText("Round 1").waitFor();
    const told = await logLines(page);
    await page.route(/\/leaderboard\b/, (route) =>
      route.fulfill({ json: { rows: [{ playerId: "zed", name: "Zed", wins: 1, losses: 0 }], next: null } }),
    );
    await page.route(/\/leaderboard\b/, (route) => route.abort(), { times: 1 });
    const logFetched = page.waitForRequest(/events\?after=0/);
    await ann.send(code, { type: "refresh", what: "force_floaters" });
    await logFetched;
    await button(page, "Confirm (0 of 3)").waitFor();
    await pollSkipping(page, () => region(page, "Leaderboard").innerText()).toContain("Zed");
    await expect.poll(() => logLines(page)).toEqual([...told, "The host redraws the floaters."]);
  });

  test("the leaderboard shows its next page on request", async () => {
    const { page } = await game();
    await page.route(/\/leaderboard\b/, (route) => {
      const offset = Number(new URL(route.request().url()).searchParams.get("offset"));
      const row = { playerId: `p${offset}`, name: `Row ${offset}`, wins: 1, losses: 0 };
      return route.fulfill({ json: { rows: [row], next: offset === 0 ? 1 : null } });
    });
    await page.reload();
    await button(page, "Show more").click();
    await expect
      .poll(() => region(page, "Leaderboard").getByRole("rowheader").allInnerTexts())
      .toEqual(["Row 0", "Row 1"]);
    expect(await button(page, "Show more").count()).toBe(0);
  });
});
