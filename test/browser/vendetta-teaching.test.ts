import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { Client, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { atEachSize, inView, outOfReach } from "./on-screen.ts";
import { board, button, codeOf, region, seats } from "./table-page.ts";

const LONG_NAMES = Array.from({ length: 10 }, (_, seat) => `${seat} Wilhelmina Featherstonehaugh of the Marshes`);
const VENDETTA = { mode: "vendetta" };
const GIVE = "Give your numbers away.";

const pictures = (page: Page) => region(page, "How to play").getByRole("listitem");

describe.runIf(hasChromium)("learning Vendetta", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function lobbyOfTen(rules = {}) {
    const players = await newPlayers(server, ...LONG_NAMES);
    const code = await players[0].openTable(rules);
    for (const player of players) await player.send(code, { type: "join" });
    return { host: players[0], code };
  }

  test("the home page teaches and starts either mode", async () => {
    const page = await visit(server.url, PHONE);
    await page.getByLabel("Your name").fill("Ann");
    await atEachSize(page, "home", async ({ width }) => {
      if (width !== 740) expect(await outOfReach(button(page, /^(Play now|Play Vendetta|Open a table)$/))).toEqual([]);
    });
    await button(page, "Vendetta rules").click();
    await atEachSize(page, "home-rules", () => page.getByText("Two left? A duel.").scrollIntoViewIfNeeded());
    expect(await axeViolations(page)).toEqual([]);

    for (const [name, mode] of [
      ["Play Vendetta", "vendetta"],
      ["Play now", "classic"],
    ]) {
      await button(page, name).click();
      await expect.poll(() => seats(page).count()).toBe(4);
      expect(await new Client(server.url).view(codeOf(page))).toMatchObject({ rules: { mode }, lastGame: null });
      await page.getByRole("link", { name: "Peril Dice" }).click();
    }
  });

  const arrivals = {
    lobby: () => lobbyOfTen(VENDETTA),
    game: async () => startGame(await newPlayers(server, ...LONG_NAMES), { rules: VENDETTA }),
  };

  test.each(Object.keys(arrivals))(
    "in a %s of ten, Join and Vendetta's pictures need no scrolling",
    async (arrival) => {
      const { code } = await arrivals[arrival]();
      const page = await visit(`${server.url}/t/${code}`, PHONE);
      await page.getByText(GIVE).waitFor();
      await atEachSize(page, `guest-${arrival}`, async () => {
        await expect.poll(() => inView(pictures(page)), { timeout: 5000 }).toEqual([true, true, true]);
        expect(await inView(button(page, "Join the game"))).toEqual([true]);
      });
      expect(await axeViolations(page, ".rules-pictures")).toEqual([]);
    },
  );

  test("a Classic table loads none of it, and putting its pictures away leaves Vendetta's to be seen once", async () => {
    const classic = await startGame(await newPlayers(server, "Ann", "Bob", "Cy"));
    const vendetta = await startGame(await newPlayers(server, "Di", "Ed", "Flo"), { rules: VENDETTA });
    const page = await visit(`${server.url}/t/${classic.code}`);
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    await button(page, "Just watch").click();
    expect(await loaded()).not.toContain("VendettaPictures");

    await page.goto(`${server.url}/t/${vendetta.code}`);
    await page.getByText(GIVE).waitFor();
    expect(await loaded()).toContain("VendettaPictures");
    await button(page, "Just watch").click();
    await page.reload();
    await board(page).waitFor();
  });

  test("the full rules tell of ghosts and the duel", async () => {
    const { code } = await lobbyOfTen(VENDETTA);
    const page = await visit(`${server.url}/t/${code}`, PHONE);
    await button(page, "How to play").click();
    const dialog = page.getByRole("dialog", { name: "Vendetta rules" });
    await dialog.getByText("A tie haunts nobody.").waitFor();
    await dialog.getByText("nobody is haunted in a duel").waitFor();
    await atEachSize(page, "rules", async () => expect(await axeViolations(page, "dialog")).toEqual([]));
  });

  test("pictures that do not load are said to be missing, and Join still works", async () => {
    expectErrors(/Failed to load resource/);
    const { code } = await lobbyOfTen(VENDETTA);
    const page = await visit(`${server.url}/api/server`);
    await page.route(/VendettaPictures/, (route) => route.abort());
    await page.goto(`${server.url}/t/${code}`);
    await page.getByText("The rules did not load.").waitFor();
    await button(page, "Join the game").click({ trial: true });
  });

  test("a host reaches the three presets and the mode, and speeding up keeps the mode", async () => {
    const { host, code } = await lobbyOfTen({ pace: "classic" });
    const page = await visit(`${server.url}/t/${code}`, { ...PHONE, as: host });
    const rules = region(page, "House rules");
    await rules.getByLabel("Mode").selectOption("vendetta");
    await page.getByText("With 10 players, Vendetta takes about 20 minutes at Classic speed and 5 at Quick.").waitFor();
    await page.getByText(GIVE).waitFor();
    await atEachSize(page, "offer", () => button(page, "Speed it up").scrollIntoViewIfNeeded());
    await button(page, "Speed it up").click();
    await rules.getByRole("button", { name: "Vendetta", pressed: true }).waitFor();
    expect((await host.view(code)).rules).toEqual({ ...QUICK_RULES, ...VENDETTA });

    await atEachSize(page, "house-rules", async () => {
      for (const control of (await rules.locator("button, select").all()).toReversed()) {
        await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
        expect(await outOfReach(control)).toEqual([]);
      }
      expect(await rules.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });
    expect(await axeViolations(page, ".table-lobby")).toEqual([]);
  });
});
