import { describe, expect, test } from "vitest";
import { startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { inView } from "./on-screen.ts";
import { board, button, joinAs, region } from "./table-page.ts";

const SIZES = [
  { width: 360, height: 560 },
  { width: 740, height: 300 },
];
const TEN = Array.from({ length: 10 }, (_, seat) => `Player ${seat}`);

describe.runIf(hasChromium)("a guest's first game", () => {
  const { visit } = useChromium();
  const server = sharedServer();

  async function lobbyOf(names: string[], rules = {}) {
    const players = await newPlayers(server, ...names);
    const code = await players[0].openTable(rules);
    for (const player of players) await player.send(code, { type: "join" });
    return { players, code };
  }

  const arrivals = {
    "an open lobby": () => lobbyOf(["Ann", "Bob"]),
    "a full table": () => lobbyOf(TEN),
    "a game of ten": async () => startGame(await newPlayers(server, ...TEN), { rules: { lives: 1 } }),
  };

  test.each(Object.keys(arrivals))("at %s, Join and the three pictures need no scrolling", async (arrival) => {
    const { code } = await arrivals[arrival]();
    const page = await visit(`${server.url}/t/${code}`, PHONE);
    const pictures = region(page, "How to play").getByRole("listitem");
    await button(page, "Join the game").waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect
        .poll(() => inView(pictures), { timeout: 5000, message: `at ${size.width}` })
        .toEqual([true, true, true]);
      expect(await inView(button(page, "Join the game")), `at ${size.width}`).toEqual([true]);
      const { y: picturesTop } = await pictures.first().boundingBox();
      for (const qr of await page.getByRole("img", { name: "QR code" }).all()) {
        expect((await qr.boundingBox()).y).toBeGreaterThan(picturesTop);
      }
    }
    expect(await axeViolations(page, ".rules-pictures, .hud")).toEqual([]);
  });

  test("Join works while the pictures are still on their way", async () => {
    const { code } = await lobbyOf(["Ann"]);
    const page = await visit(`${server.url}/api/server`);
    await page.route(/\.svg$/, () => {});
    await page.goto(`${server.url}/t/${code}`, { waitUntil: "commit" });
    await joinAs(page, "Bob");
    await button(page, "Ready").waitFor();
  });

  test("a watcher puts the pictures away for good, and can reopen them", async () => {
    const { code } = await startGame(await newPlayers(server, "Ann", "Bob"));
    const page = await visit(`${server.url}/t/${code}`);
    await button(page, "Just watch").click();
    await page.reload();
    await board(page).waitFor();
    await button(page, "How to play").click();
    const dialog = page.getByRole("dialog", { name: "How to play" });
    await dialog.getByText("Plot Twist").waitFor();
    expect(await dialog.getByRole("listitem").count()).toBe(3);
    await button(page, "Close").click();
    await dialog.waitFor({ state: "detached" });
  });

  test("mid-game, Join queues a guest, who can withdraw, and is seated for the next game", async () => {
    const [ann, bob, cy] = await newPlayers(server, "Ann", "Bob", "Cy");
    const { code } = await startGame([ann, bob]);
    await cy.send(code, { type: "queue" });
    const page = await visit(`${server.url}/t/${code}`);
    await page.getByLabel("Your name").fill("Di");
    await button(page, "Join the game").click();
    await page.getByText("You are number 2 in the queue").waitFor();
    await button(page, "Leave the queue").click();
    await cy.send(code, { type: "leave" });
    await button(page, "Join").click({ delay: 450 });
    await page.getByText("You are first in the queue").waitFor();

    await bob.send(code, { type: "leave" });
    await button(page, "Ready").click({ delay: 450 });
    await button(page, "Not ready").waitFor();
    expect(await button(page, "Rematch").count()).toBe(0);
    await ann.send(code, { type: "start" });
    await region(page, "Your HUD").getByText("Di", { exact: true }).waitFor();
    await board(page).waitFor();
  });

  test("at a full table Join queues a guest, who is told if the host takes them out", async () => {
    const { players, code } = await lobbyOf(TEN);
    const [guest] = await newPlayers(server, "Guest");
    const page = await visit(`${server.url}/t/${code}`, { as: guest });
    await button(page, "Join").click();
    await page.getByText("You are first in the queue").waitFor();
    await players[0].send(code, { type: "kick", playerId: guest.id });
    await page.getByText("The host took you out of the queue.").waitFor();
  });

  test("a host of more than five is offered Quick, with the lengths for that many", async () => {
    const { players, code } = await lobbyOf(TEN.slice(0, 5), { pace: "classic" });
    const [host] = players;
    const page = await visit(`${server.url}/t/${code}`, { ...PHONE, viewport: SIZES[0], as: host });
    await button(page, "Add a bot").waitFor();
    expect(await button(page, "Switch to Quick").count()).toBe(0);
    await host.send(code, { type: "add_bot" });
    await page.getByText("With 6 players, Classic takes about 10 minutes and Quick about 3.").waitFor();
    for (let bots = 1; bots < 5; bots++) await host.send(code, { type: "add_bot" });
    await page.getByText("With 10 players, Classic takes about 32 minutes and Quick about 7.").waitFor();
    expect(await inView(button(page, "Switch to Quick"))).toEqual([true]);
    await button(page, "Switch to Quick").click();
    await button(page, "Switch to Quick").waitFor({ state: "detached" });
    expect((await host.view(code)).rules).toMatchObject({ pace: "brisk", picking: "together" });
  });
});
