import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { hasChromium, PHONE, pollSkipping, useChromium } from "./chromium.ts";
import { type Blocking, relayTo } from "./relay.ts";
import { button, joinAs, logLines, OUTAGE, playToVictory, reconnecting, seats } from "./table-page.ts";

const picksIn = async (page: Page) => (await logLines(page)).filter((line) => line.includes(" picks "));

describe.runIf(hasChromium)("a network that does not pass WebSockets", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function relay(how?: Blocking, url = server.url) {
    expectErrors(OUTAGE);
    const made = await relayTo(url);
    onTestFinished(made.close);
    if (how) made.blockUpgrades(how);
    return made;
  }

  async function game(at = server) {
    const [ann, bob] = await newPlayers(at, "Ann", "Bob");
    return { ann, bob, code: (await startGame([ann, bob], { rules: { picking: "together" } })).code };
  }

  test.each(["refused", "stripped", "hanging"] as const)(
    "with upgrades %s, a stranger joins and plays a whole game, whose log and dice check are complete",
    async (how) => {
      const network = await relay(how);
      const [host, bob] = await newPlayers(server, "Host", "Bob");
      const code = await host.openTable({ lives: 2 });
      const page = await visit(`${network.url}/t/${code}`, PHONE);
      const direct = await visit(`${server.url}/t/${code}`, { as: bob });
      await joinAs(page, "Ann");
      for (const name of ["Join", "Ready"]) await button(direct, name).click();
      await button(page, "Start").click();
      await playToVictory(host, code, { Ann: page, Bob: direct });

      await button(page, "Game 1: dice verified").first().waitFor();
      await button(direct, "Game 1: dice verified").first().waitFor();
      await expect.poll(async () => (await logLines(page)).join() === (await logLines(direct)).join()).toBe(true);
      expect(await picksIn(page)).not.toEqual([]);
      expect(network.webSockets()).toBe(0);
    },
  );

  test("the page counts as connected and the board does not, and both follow moves and reactions", async () => {
    const network = await relay("refused");
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable();
    // Closing a socket ends a player's presence at once.
    for (const player of [ann, bob]) {
      const watcher = await Watcher.open(player, code);
      await watcher.ask({ type: "join" });
      watcher.socket.close();
    }
    const connected = async () => (await new Client(server.url).view(code)).players.map((seat) => seat.connected);
    await expect.poll(connected).toEqual([false, false]);
    const board = await visit(`${network.url}/t/${code}/board`, { as: bob });
    const page = await visit(`${network.url}/t/${code}`, { as: ann });
    await button(page, "Add a bot").click();
    await seats(board).getByText("Cog").waitFor();
    expect(await connected()).toEqual([true, false, true]);

    await button(page, "React").click();
    const risen = Promise.all([page, board].map((each) => each.locator("[data-reaction=cheer]").waitFor()));
    await button(page, "Cheers").click();
    await risen;
  });

  test("a turn is sounded, and a host's change is explained", async () => {
    const network = await relay("refused");
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable({ picking: "together" });
    await ann.send(code, { type: "join" });
    const page = await visit(`${network.url}/t/${code}`, { as: bob });
    for (const name of ["Join", "Ready"]) await button(page, name).click();
    await button(page, "Not ready").waitFor();
    const notes = await page.evaluateHandle(() => {
      const played = [];
      OscillatorNode.prototype.start = function () {
        played.push(this.frequency.value);
        AudioScheduledSourceNode.prototype.start.call(this);
      };
      return played;
    });
    await ann.send(code, { type: "start" });
    await expect.poll(() => notes.jsonValue()).not.toEqual([]);

    await bob.send(code, { type: "pick", numbers: [2] });
    await ann.send(code, { type: "set_picks", playerId: bob.id, numbers: [4] });
    await page.getByText("The host changed your picks to 4.").waitFor();
  });

  test("a network with no waiting requests to spare still follows the table", async () => {
    expectErrors(/status of 429/);
    const own = await ownServer([]);
    const { bob, code } = await game(own);
    const quiet = await bob.openTable();
    const wait = () => bob.request("GET", `/api/tables/${quiet}?after=1&wait=25`).catch(() => {});
    await Promise.race(Array.from({ length: 1001 }, wait));
    const page = await visit(`${(await relay("refused", own.url)).url}/t/${code}`, { as: bob });
    await page.waitForResponse((response) => response.status() === 429);
    await bob.send(code, { type: "pick", numbers: [2] });
    await button(page, "Number 2, held by Bob").waitFor();
    expect(await reconnecting(page).count()).toBe(0);
  });

  test("a move whose answer is lost is sent again with its id, and acts once", async () => {
    const network = await relay("stripped");
    const { ann, bob, code } = await game();
    const page = await visit(`${network.url}/t/${code}`, { as: ann });
    await button(page, "Number 5").click();

    const ids: string[] = [];
    await page.route("**/commands", async (route) => {
      ids.push(route.request().postDataJSON().id);
      const response = await route.fetch();
      await (ids.length === 1 ? route.abort() : route.fulfill({ response }));
    });
    await button(page, /^Confirm/).click();
    await expect.poll(() => ids).toEqual([expect.any(String), ids[0]]);
    await bob.send(code, { type: "pick", numbers: [2] });
    await expect.poll(() => picksIn(page)).toEqual(["Ann picks 5.", "Bob picks 2."]);
    expect(await page.getByRole("alert").allTextContents()).toEqual([]);
  });

  test("a page falls back when its socket is cut mid-game, and returns to one when it can", async () => {
    const network = await relay();
    const { ann, bob, code } = await game();
    const page = await visit(`${network.url}/t/${code}`, { as: ann, movableClock: true });
    await button(page, "Number 5").click();
    let waits = 0;
    page.on("request", (request) => request.url().includes("&wait=") && waits++);
    network.blockUpgrades("hanging");
    await pollSkipping(page, async () => waits).toBeGreaterThan(0);
    await bob.send(code, { type: "pick", numbers: [2] });
    await button(page, "Number 2, held by Bob").waitFor();

    network.passUpgrades();
    const synced = new Promise((resolve) => page.on("websocket", (socket) => socket.on("framesent", resolve)));
    await pollSkipping(page, async () => network.webSockets()).toBe(1);
    await synced;
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await button(page, /^Confirm/).click();
    await expect.poll(() => picksIn(page)).toEqual(["Bob picks 2.", "Ann picks 5."]);
    expect(requests.filter((url) => /commands|wait=/.test(url))).toEqual([]);
  });

  test("after a server's outage, a page has a socket again unless they are blocked", async () => {
    const own = await ownServer();
    const [open, blocked] = [await relay(undefined, own.url), await relay("refused", own.url)];
    const { ann, bob, code } = await game(own);
    const pages = [
      await visit(`${open.url}/t/${code}`, { as: ann, movableClock: true }),
      await visit(`${blocked.url}/t/${code}`, { as: bob }),
    ];
    for (const page of pages) await button(page, "Number 5").waitFor();
    let failedRequests = 0;
    pages[0].on("requestfailed", () => failedRequests++);
    await own.kill();
    for (const page of pages) await reconnecting(page).waitFor();
    await pollSkipping(pages[0], async () => failedRequests).toBeGreaterThan(0);
    await button(pages[1], "Number 2").click();
    await button(pages[1], /^Confirm/).click();

    await own.start();
    for (const page of pages) await button(page, "Number 2, held by Bob").waitFor();
    await expect.poll(() => [open.webSockets(), blocked.webSockets()]).toEqual([1, 0]);
  });

  test("a wrong code is still told apart", async () => {
    expectErrors(/status of 404/);
    const page = await visit(`${(await relay("refused")).url}/t/BBBBBB`);
    await page.getByRole("heading", { name: "No such table" }).waitFor();
  });
});
