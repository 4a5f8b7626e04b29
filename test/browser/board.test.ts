import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { PANELS } from "../../src/web/board/panels.ts";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, INSECURE_HOST, useChromium } from "./chromium.ts";
import { spills } from "./on-screen.ts";
import { OUTAGE, reconnecting, region, seats } from "./table-page.ts";

const WALL = { width: 1920, height: 1080 };
const SQUARE = { width: 1024, height: 1024 };
const LONG_NAMES = Array.from({ length: 10 }, (_, seat) => `${seat} Wilhelmina Featherstonehaugh of the Marshes`);

const qrCode = (page: Page) => page.getByRole("img", { name: "QR code" });

describe.runIf(hasChromium)("the board", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function lobby(names = ["Ann"], at: { url: string } = server) {
    const players = await newPlayers(at, ...names);
    const [owner] = players;
    const code = await owner.openTable({ lives: 1, picking: "together" });
    for (const player of players) await player.send(code, { type: "join" });
    return { owner, players, code, url: `${at.url}/t/${code}/board` };
  }

  test("ten long names fit both screens, in the lobby and in a game, with no controls and no axe findings", async () => {
    const { owner, players, code, url } = await lobby(LONG_NAMES);
    const page = await visit(url, { as: owner });
    async function inspect() {
      for (const size of [WALL, SQUARE]) {
        await page.setViewportSize(size);
        await expect.poll(() => spills(page)).toEqual([]);
        const name = seats(page).locator("bdi").first();
        expect(await name.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(28);
      }
      expect(await page.locator("a, input, select, button:enabled").count()).toBe(0);
      expect(await axeViolations(page)).toEqual([]);
    }
    await qrCode(page).waitFor();
    await page.getByText(code).waitFor();
    await inspect();

    for (const player of players) await player.send(code, { type: "ready", ready: true });
    await playOut(players, await owner.send(code, { type: "start" }), ({ phase }) => phase === "rolling");
    await region(page, "Status").getByText("must roll the d30").waitFor();
    await page.getByRole("timer").waitFor();
    expect(await page.getByText(code).count()).toBe(0);
    await inspect();
  });

  test("it shows the queue, what the host did, and at the end the places, with nothing spilling", async () => {
    const players = await newPlayers(server, ...LONG_NAMES);
    const start = await startGame(players, { rules: { lives: 1, picking: "together" } });
    const page = await visit(`${server.url}/t/${start.code}/board`);
    await seats(page).first().waitFor();
    for (const name of ["Yan", "Zoe"]) await (await newPlayers(server, name))[0].send(start.code, { type: "queue" });
    await expect.poll(() => page.locator(".queue li").allTextContents()).toEqual(["Yan", "Zoe"]);
    const picked = await playOut(players, start, ({ phase }) => phase === "rolling");
    const replace = { type: "set_picks", playerId: players[1].id, numbers: picked.players[1].picks };
    const replaced = await players[0].send(start.code, replace);
    await page.getByRole("status").getByText(/host/i).waitFor();

    const { lastGame } = await playOut(players, replaced);
    await qrCode(page).waitFor();
    const places = await page.getByRole("list", { name: "Places" }).getByRole("listitem").all();
    const ids = await Promise.all(places.map((place) => place.getAttribute("data-player-id")));
    expect(ids).toEqual(lastGame.placings.map(({ playerId }) => playerId));
    for (const size of [WALL, SQUARE]) {
      await page.setViewportSize(size);
      await expect.poll(() => spills(page)).toEqual([]);
    }
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a bot in peril, with all its lives, keeps within its card", async () => {
    const [owner] = await newPlayers(server, "Ann");
    const code = await owner.openTable({ pace: "classic" });
    for (let bot = 0; bot < 8; bot++) await owner.send(code, { type: "add_bot" });
    const page = await visit(`${server.url}/t/${code}/board`, { viewport: { width: 1280, height: 720 } });
    await owner.send(code, { type: "start" });
    await page.locator('.seat[data-state="peril"] .seat-picks b').waitFor();
    expect(await spills(page)).toEqual([]);
  });

  test("reactions rise on the board and its scoreboard, unless the address hides them", async () => {
    const { owner, code, url } = await lobby();
    const page = await visit("about:blank");
    for (const [search, shown] of [
      ["", true],
      ["?panel=scoreboard", true],
      ["?reactions=hidden", false],
    ] as const) {
      await page.goto(url + search);
      await seats(page).first().waitFor();
      await owner.ok("POST", `/api/tables/${code}/reactions`, { reaction: "laugh" });
      expect(await page.locator(".rising-reaction").evaluate((figure) => figure.checkVisibility())).toBe(shown);
    }
  });

  test("a stream on plain http sees no code, and a mistyped option is explained", async () => {
    const { code, url } = await lobby();
    const page = await visit(`${url.replace("127.0.0.1", INSECURE_HOST)}?code=hidden&background=none`);
    await seats(page).getByText("Ann").waitFor();
    expect(await page.title()).not.toContain(code);
    expect(await page.locator("body").innerHTML()).not.toContain(code);
    expect(await qrCode(page).count()).toBe(0);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgba(0, 0, 0, 0)");
    await page.goto(`${url}?panel=scores`);
    await page.getByText("must be scoreboard, status, leaderboard or dice").waitFor();
    await page.goto(`${url}?code=hide`);
    await page.getByText("must be shown or hidden").waitFor();
  });

  test("each panel stands alone, shows a lock and an outage, and outlives a restart", async () => {
    expectErrors(OUTAGE);
    const own = await ownServer();
    const { owner, code, url } = await lobby(["Ann"], own);
    const pages = await Promise.all(PANELS.map((panel) => visit(`${url}?panel=${panel}`)));
    await owner.send(code, { type: "lock", locked: true });
    for (const [index, page] of pages.entries()) {
      await page.getByText("GAME LOCKED").waitFor();
      const parts = [seats(page), region(page, "Status"), region(page, "Leaderboard"), region(page, "Die")];
      expect(await Promise.all(parts.map((part) => part.count()))).toEqual(parts.map((_, at) => Number(at === index)));
    }
    await own.kill();
    for (const page of pages) await reconnecting(page).waitFor();
    await own.start();
    await owner.send(code, { type: "lock", locked: false });
    for (const page of pages)
      await page
        .getByText(/GAME LOCKED|Reconnecting/)
        .first()
        .waitFor({ state: "detached" });
  });

  test("a long leaderboard turns its own pages", async () => {
    const players = await newPlayers(server, ...LONG_NAMES.slice(0, 7));
    const start = await startGame(players, { rules: { lives: 1 } });
    await playOut(players, start);
    const url = `${server.url}/t/${start.code}/board?panel=leaderboard`;
    const page = await visit(url, { viewport: { width: 800, height: 300 }, movableClock: true });
    for (const [number, rows] of [
      ["1/2", 4],
      ["2/2", 3],
      ["1/2", 4],
    ] as const) {
      await page.getByText(`Page ${number}`).waitFor();
      expect(await page.getByRole("rowheader").count()).toBe(rows);
      expect(await spills(page)).toEqual([]);
      await page.clock.runFor(8000);
    }
  });

  test("the wake lock is taken again when the page comes back into view", async () => {
    const { url } = await lobby();
    const page = await visit("about:blank");
    await page.addInitScript(() => {
      const request = navigator.wakeLock.request.bind(navigator.wakeLock);
      navigator.wakeLock.request = (type) => {
        document.body.dataset.locks = `${document.body.dataset.locks ?? ""}${type};`;
        return request(type);
      };
    });
    await page.goto(url);
    await page.locator('[data-locks="screen;"]').waitFor();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    expect(await page.locator("body").getAttribute("data-locks")).toBe("screen;screen;");
  });

  test("a wake lock that was refused for want of a gesture is granted on a tap", async () => {
    const { url } = await lobby();
    const page = await visit("about:blank", { hasTouch: true });
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        const tapping = window.event?.isTrusted;
        document.body.dataset.lock = tapping ? "granted" : "refused";
        if (!tapping) throw new DOMException("Permission was denied", "NotAllowedError");
        return { release: async () => {} } as WakeLockSentinel;
      };
    });
    await page.goto(url);
    await page.locator('[data-lock="refused"]').waitFor();
    await page.touchscreen.tap(100, 100);
    await page.locator('[data-lock="granted"]').waitFor();
  });

  test("nothing grows over many games against bots", async () => {
    const { owner, code, url } = await lobby();
    await owner.send(code, { type: "set_rules", rules: { picking: "turns" } });
    for (let bot = 0; bot < 3; bot++) await owner.send(code, { type: "add_bot" });
    const page = await visit(url);
    const devtools = await page.context().newCDPSession(page);
    let played = 0;
    async function countsAfter(games: number) {
      for (const end = played + games; played < end; played++) {
        await playOut([owner], await owner.send(code, { type: "start" }));
      }
      await qrCode(page).waitFor();
      await expect
        .poll(async () => {
          const [wins, losses] = await page.getByRole("row", { name: "Ann" }).getByRole("cell").allTextContents();
          return Number(wins) + Number(losses);
        })
        .toBe(played);
      await devtools.send("HeapProfiler.collectGarbage");
      return devtools.send("Memory.getDOMCounters");
    }
    const early = await countsAfter(3);
    const late = await countsAfter(30);
    // Counts detached nodes too. The margin is less than one node a game.
    expect(late.nodes).toBeLessThan(early.nodes + 30);
    expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners + 30);
  });
});
