import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { may } from "../../src/protocol/permissions.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { PANELS } from "../../src/web/board/panels.ts";
import { type Client, startGame } from "../support/client.ts";
import { newPlayers } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { atEachSize, inView, outOfReach, spills } from "./on-screen.ts";
import { pausableUpdates, rollOf, serverWithKnownDice, startWithPerilOn } from "./staged-game.ts";
import { button, region, seats } from "./table-page.ts";

const NAMES = "Ann Bob Cy Di Ed Flo Gus Hal Ivy Jo"
  .split(" ")
  .map((name) => `${name} Featherstonehaugh of the Marshes`);
const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 1024 },
];
const FEUD = /Ann Feather.* aimed at .*Bob Feather.* 24 times, and got 19 back\./;
const TOLL = /Bob Feather.*'s gifts were fatal to 4 players\./;

const feuds = (page: Page) => page.getByRole("list", { name: "The feuds" }).getByRole("listitem");
const places = (page: Page) => page.getByRole("list", { name: "Places" }).getByRole("listitem");

const fits = (page: Page, name: string) =>
  atEachSize(page, name, () => expect.poll(() => spills(page), { timeout: 5000 }).toEqual([]), SCREENS);

/** Ten with two lives each, of whom Ann wins. Bob fells four, Cy two and the ghosts two. */
async function stagedVendetta() {
  const server = await serverWithKnownDice();
  const players = await newPlayers(server, ...NAMES);
  const [ann, bob, cy] = players;
  const code = await ann.openTable({ mode: "vendetta", lives: 2, picking: "together" });
  for (const player of players) await player.send(code, { type: "join" });
  for (const player of players) await player.send(code, { type: "ready", ready: true });
  let view = await ann.send(code, startWithPerilOn(0, await ann.view(code)));
  const seatOf = ({ id }: Client) => view.players.find((player) => player.id === id);

  async function giveAll(aim: (giver: Client) => Client) {
    for (const giver of players.filter(({ id }) => view.phase === "picking" && view.waitingFor.includes(id)))
      view = await giver.send(code, { type: "give", targetId: aim(giver).id });
  }

  async function roll(value: number) {
    view = await players.find(({ id }) => id === view.perilId).send(code, rollOf(value, view));
  }

  /** Ann aims at Bob, Bob at Ann, and the rest at anyone but Ann. */
  function usualAim(giver: Client): Client {
    if (giver === ann) return bob;
    const others = players.slice(1).filter((other) => other !== giver && seatOf(other).lives > 0);
    return giver === bob ? ann : others[view.round % others.length];
  }

  /** The peril passes by the culprit's gift, or else the ghosts', and the victim then rolls free numbers. */
  async function fell(victim: Client, culprit?: Client) {
    const haunt = { type: "haunt", targetId: victim.id } as const;
    for (const ghost of players.filter(({ id }) => may(view, id, haunt))) view = await ghost.send(code, haunt);
    await giveAll((giver) => (giver === culprit ? victim : usualAim(giver)));
    await roll(culprit ? seatOf(culprit).gift.numbers[0] : seatOf(victim).hauntedWith);
    await finishOff(victim);
  }

  async function finishOff(victim: Client) {
    while (seatOf(victim).lives > 0 && !view.lastGame) {
      await giveAll(usualAim);
      const held = view.players.flatMap(({ picks }) => picks);
      await roll(Array.from({ length: view.die }, (_, face) => face + 1).find((face) => !held.includes(face)));
    }
  }

  /** Stops before a roll, with the ghosts' number and most gifts heaped on one player. */
  async function playToHaunting(): Promise<TableView> {
    for (const victim of players.slice(6).toReversed()) await fell(victim, bob);
    for (const ghost of players.slice(6)) view = await ghost.send(code, { type: "haunt", targetId: players[5].id });
    await giveAll((giver) => (giver === players[5] ? ann : giver === ann ? bob : players[5]));
    return view;
  }

  async function playToEnd(): Promise<TableView> {
    await roll(seatOf(players[5]).hauntedWith);
    await finishOff(players[5]);
    for (const victim of [players[4], players[3]]) await fell(victim, cy);
    await fell(cy);
    await roll(seatOf(bob).picks[0]);
    await finishOff(bob);
    return view;
  }

  return { players, url: `${server.url}/t/${code}`, playToHaunting, playToEnd };
}

describe.runIf(hasChromium)("the feuds of a game of Vendetta", () => {
  const { visit } = useChromium();

  test("the results and Share tell them, and leave the places and Rematch in view", async () => {
    const { players, url, playToHaunting, playToEnd } = await stagedVendetta();
    await playToHaunting();
    const page = await visit(url, { ...PHONE, as: players[7] });
    await seats(page).first().waitFor();
    await playToEnd();
    await feuds(page).first().waitFor();
    await atEachSize(page, "results", async () => {
      await expect.poll(() => inView(places(page)), { timeout: 5000 }).toEqual(Array(10).fill(true));
      expect(await outOfReach(button(page, "Rematch"))).toEqual([]);
      expect(await inView(feuds(page).first())).toEqual([true]);
      expect(await axeViolations(page, ".results")).toEqual([]);
    });
    expect(await feuds(page).allTextContents()).toEqual([expect.stringMatching(FEUD), expect.stringMatching(TOLL)]);
    expect(await places(page).locator(".place-exit").allTextContents()).toEqual(
      [
        "Last one alive",
        "No Shield",
        "Felled by ghosts",
        "by .?Cy",
        "by .?Cy",
        "by ghosts",
        ...Array(4).fill("Felled by .?Bob"),
      ].map((words) => expect.stringMatching(words)),
    );
    const shared = await page.getByLabel("The result, to share").inputValue();
    expect(shared).toMatch(FEUD);
    expect(shared).toContain(`${NAMES[1]}'s gifts were fatal`);
  });

  test("the board shows the game with no odds and nothing spilling, and then the feuds", async () => {
    const { url, playToHaunting, playToEnd } = await stagedVendetta();
    await playToHaunting();
    const page = await visit("about:blank");
    async function inspect(name: string) {
      await fits(page, name);
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.locator("main").textContent()).not.toMatch(/to win|odds/i);
    }
    for (const panel of PANELS) {
      await page.goto(`${url}/board?panel=${panel}`);
      await page.locator(`#wall[data-panel="${panel}"]`).waitFor();
      await inspect(`board-${panel}`);
    }
    await page.goto(`${url}/board`);
    await seats(page)
      .getByRole("img", { name: /^gave / })
      .first()
      .waitFor();
    expect(
      await seats(page)
        .getByRole("img", { name: /^votes to haunt .?Flo/ })
        .count(),
    ).toBe(4);
    expect(await seats(page).nth(5).textContent()).toContain("45%");
    await inspect("board");

    await playToEnd();
    await feuds(page).getByText(TOLL).waitFor();
    await inspect("board-lobby");
  });

  test("the board's victory sums up the feuds", async () => {
    const server = await serverWithKnownDice();
    const players = await newPlayers(server, ...NAMES.slice(0, 3));
    const [ann, bob, cy] = players;
    const code = await ann.openTable({ mode: "vendetta", lives: 1, pace: "brisk", picking: "together" });
    for (const player of players) await player.send(code, { type: "join" });
    for (const player of players) await player.send(code, { type: "ready", ready: true });
    let view = await ann.send(code, startWithPerilOn(0, await ann.view(code)));
    // Ann's gift passes the peril to Bob, and her next is his Direct Hit.
    for (const roller of [ann, bob]) {
      while (view.phase !== "picking") view = await ann.after(code, view.seq);
      for (const giver of players)
        view = await giver.send(code, { type: "give", targetId: (giver === ann ? bob : ann).id });
      while (view.status.until !== null) view = await ann.after(code, view.seq);
      view = await roller.send(code, rollOf(view.players[1].picks[0], view));
    }
    const page = await visit(`${server.url}/api/server`);
    const updates = await pausableUpdates(page);
    await page.goto(`${server.url}/t/${code}/board`);
    await seats(page).first().waitFor();
    updates.showUpTo(0);
    view = await cy.send(code, { type: "leave" });
    while (view.phase !== "finished") view = await ann.after(code, view.seq);
    updates.showUpTo(view.seq);
    await region(page, "Status")
      .getByText(/aimed at .* twice, and got two back\. .*Ann.*'s gift was fatal to .*Bob/)
      .waitFor();
    await fits(page, "board-victory");
  });

  test.each([3, 9])("the board fits a first round with %i bots", async (bots) => {
    const server = await serverWithKnownDice();
    const [ann] = await newPlayers(server, NAMES[0]);
    const { code } = await startGame([ann], { bots, rules: { mode: "vendetta", picking: "together" } });
    const page = await visit("about:blank");
    for (const search of ["", "?panel=scoreboard"]) {
      await page.goto(`${server.url}/t/${code}/board${search}`);
      await expect
        .poll(() =>
          seats(page)
            .getByRole("img", { name: /^gave / })
            .count(),
        )
        .toBe(bots);
      await fits(page, `board-${bots}-bots${search && "-scoreboard"}`);
    }
  });

  test("the replay steps through gifts and lists every fatal one, with no word of odds", async () => {
    const { url, playToHaunting, playToEnd } = await stagedVendetta();
    const { round } = await playToHaunting();
    await playToEnd();
    const page = await visit(`${url}/games/1`, PHONE);
    await page.getByRole("slider", { name: "Position" }).fill(String(2 * round - 1));
    await page.getByText(`Gifts for roll ${round} of`).waitFor();
    await expect
      .poll(() =>
        seats(page)
          .getByRole("img", { name: /^(gave|votes to haunt) / })
          .count(),
      )
      .toBe(10);
    expect(await seats(page).nth(5).textContent()).toContain("45%");
    await atEachSize(page, "replay", async () => {
      expect(await outOfReach(region(page, "Replay controls").getByRole("button"))).toEqual([]);
    });
    await page.getByText("More feuds and fatal gifts").click();
    await atEachSize(page, "replay-feuds", () => feuds(page).nth(3).scrollIntoViewIfNeeded());
    const lines = await feuds(page).allTextContents();
    expect(lines[0]).toMatch(FEUD);
    expect(lines.filter((line) => line.endsWith("who never escaped."))).toHaveLength(8);
    expect(await page.locator("body").textContent()).not.toMatch(/to win|odds/i);
    expect(await axeViolations(page)).toEqual([]);
  });
});
