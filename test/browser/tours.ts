// Ways through every kind of screen, in any language. Each finds its way by the catalogue's words or by class.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { freeNumbers } from "../../src/game/round.ts";
import { inLanguage } from "../../src/messages/current-language.ts";
import { reportButtonText } from "../../src/messages/en/report-button.ts";
import { shellMessages } from "../../src/messages/en/shell.ts";
import { LANGUAGE_COOKIE, type Language, PSEUDO } from "../../src/messages/languages.ts";
import { pseudoMessage } from "../../src/messages/pseudo.ts";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { type Client, playOut } from "../support/client.ts";
import { FAST_RULES, playDeal, tellNight } from "../support/nights.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import type { useChromium } from "./chromium.ts";
import { stageClub } from "./club-page.ts";
import { pausableUpdates, rollOf, serverWithKnownDice, startWithPerilOn } from "./staged-game.ts";
import { button } from "./table-page.ts";

export const NAMES = [
  "Alexandria Montgomery-Smith",
  "Alexandria Montgomery-Smyth",
  "Wilhelmina Bartholomew-Featherstone",
  "Maximilian von Hohenzollern",
  "Christopher Robin Milne",
  "Oluwadamilola Adebayo-Williams",
  "Bo",
  "Guinevere Hollingsworth",
  "Ebenezer Scrooge III",
  "Morgana",
];

export interface Reader {
  language: Language;
  visit: ReturnType<typeof useChromium>["visit"];
  /** Called at each screen, which stays as it is meanwhile. */
  look(page: Page, screen: string): Promise<void>;
}

/** In the pseudo-language, what people type has no ASCII letter either. */
const typed = ({ language }: Reader, text: string) => (language === PSEUDO ? String(pseudoMessage(text)) : text);

const playersFor = (reader: Reader, server: { url: string }, names = NAMES) =>
  newPlayers(server, ...names.map((name) => typed(reader, name)));

async function open({ visit, language, look }: Reader, url: string, as?: Client) {
  const page = await visit("about:blank");
  const cookies = [
    { name: LANGUAGE_COOKIE, value: language },
    ...(as ? [{ name: "peril_token", value: as.token }] : []),
  ];
  await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: new URL(url).origin })));
  const updates = await pausableUpdates(page);
  await page.goto(url);

  async function stopAt(screen: string, selector: string) {
    await page.locator(selector).first().waitFor({ state: "attached" });
    await look(page, screen);
  }
  return { page, updates, stopAt };
}

async function tourClassic(reader: Reader) {
  const server = await serverWithKnownDice();
  const clients = await playersFor(reader, server);
  const [me] = clients;
  const [queued, troll] = await playersFor(reader, server, ["Persephone Papadopoulos", "Troll"]);
  const code = await me.openTable({ lives: 2, pace: "brisk", turnSeconds: 600 });
  const url = `${server.url}/t/${code}`;

  await troll.send(code, { type: "join" });
  await me.send(code, { type: "kick", playerId: troll.id, ban: true, hide: true });
  for (const client of clients) await client.send(code, { type: "join" });
  for (const client of clients.slice(4)) await client.send(code, { type: "ready", ready: true });
  const guest = await open(reader, url);
  await guest.stopAt("table-guest", ".rules-pictures");
  const board = await open(reader, `${url}/board?lang=${reader.language}`);
  await board.stopAt("board-lobby", ".seat");
  const { page, updates, stopAt } = await open(reader, url, me);
  await stopAt("table-lobby", ".house-rules select");

  for (const client of clients.slice(1, 4)) await client.send(code, { type: "ready", ready: true });
  await me.send(code, startWithPerilOn(1, await me.view(code)));
  let view = await queued.send(code, { type: "queue" });
  await stopAt("table-picking", ".queue li");
  await guest.stopAt("table-latecomer", ".welcome");
  await guest.page.close();

  const playUntil = async (reached: (view: TableView) => boolean) => {
    view = await playOut(clients, await me.view(code), reached);
  };
  const mayRoll = ({ phase, status }: TableView) => phase === "rolling" && status.until === null;
  async function rollTo(kind: string, value: () => number) {
    await playUntil(mayRoll);
    updates.showUpTo(view.seq);
    view = await clients.find(({ id }) => id === view.perilId).send(code, rollOf(value(), view));
    updates.showUpTo(view.seq);
    await stopAt(`table-${kind}`, `.status[data-kind="${kind}"]`);
    updates.resume();
  }

  await rollTo("direct_hit", () => view.players[1].picks[0]);
  await playUntil(({ phase, waitingFor }) => phase === "picking" && waitingFor.includes(me.id));
  await page.locator(".hud[data-turn]").waitFor();
  for (const index of [0, 1, 2]) await page.locator(".number:enabled").nth(index).click();
  await stopAt("table-confirming", ".hud[data-turn]");
  await board.stopAt("board-picking", ".number");
  await rollTo("plot_twist", () => view.players[0].picks[0]);
  await rollTo("no_shield", () => freeNumbers(view.players, view.die)[0]);
  await playUntil(mayRoll);
  await stopAt("table-rolling", ".hud-roll:enabled");
  await rollTo("elimination", () => view.players[0].picks[0]);
  while (view.status.kind !== "title") view = await me.after(code, view.seq);
  await clients[2].send(code, { type: "leave" });
  await me.send(code, { type: "kick", playerId: clients[3].id, ban: true, hide: true });
  await stopAt("table-out", '.status[data-kind="title"]');

  for (const client of clients.slice(4)) view = await client.send(code, { type: "leave" });
  for (const held of [updates, board.updates]) held.showUpTo(view.seq);
  await stopAt("results", ".results-story li");
  await board.stopAt("board-victory", '.status[data-kind="victory"]');
  await page.locator(".results-close").click();
  await stopAt("table-victory", ".last-game");
  await page.goto(`${url}/games/1`);
  await stopAt("replay", ".replay-summary");
}

async function tourVendetta(reader: Reader) {
  const server = await serverWithKnownDice();
  const clients = await playersFor(reader, server);
  const [me] = clients;
  const code = await me.openTable({ mode: "vendetta", pace: "instant", picking: "together", lives: 1 });
  for (const type of ["join", "ready"]) for (const client of clients) await client.send(code, { type, ready: true });
  let view = await me.send(code, startWithPerilOn(0, await me.view(code)));
  const url = `${server.url}/t/${code}`;
  await (await open(reader, url)).stopAt("vendetta-latecomer", ".welcome li");
  const { page, stopAt } = await open(reader, url, me);
  await stopAt("vendetta-giving", ".seat button");

  view = await playOut(clients, view, ({ phase }) => phase === "rolling");
  await stopAt("vendetta-rolling", ".hud-roll:enabled");
  view = await me.send(code, rollOf(freeNumbers(view.players, view.die)[0], view));
  await me.send(code, { type: "haunt", targetId: clients[2].id });
  await stopAt("vendetta-ghost", ".hud li");
  await playOut(clients, await me.view(code));
  await stopAt("vendetta-results", ".results .feuds li");
  await page.goto(`${url}/games/1`);
  await stopAt("vendetta-replay", ".replay-feuds");
}

async function tourMenus(reader: Reader) {
  const server = sharedServer();
  const [host, rival, troll] = await playersFor(reader, server, NAMES.slice(1, 4));
  const stranger = await open(reader, server.url);
  await stranger.stopAt("home", ".home-ways label:not(.home-unknown)");
  await stranger.page.locator(".language-button").click();
  await stranger.stopAt("languages", ".language-choices");
  for (const [path, selector] of Object.entries({
    privacy: ".privacy h2",
    "in-world": ".kit h2",
    claim: ".claim a",
  })) {
    await stranger.page.goto(`${server.url}/${path}`);
    await stranger.stopAt(path, selector);
  }
  await stranger.page.close();

  const club = await stageClub(host, typed(reader, "The Crypt"));
  const code = await club.openTable();
  await club.playGame(code, [rival, troll, host]);
  for (const client of [host, rival, troll]) await client.send(code, { type: "join" });
  await host.send(code, { type: "kick", playerId: troll.id, ban: true, hide: true });
  const { page, stopAt } = await open(reader, server.url, host);
  await stopAt("home-known", ".home-clubs");

  async function stopAtEachTab(menu: string) {
    await button(page, inLanguage(reader.language, shellMessages.hostMenu)).click();
    const tabs = page.locator(".host-menu > nav button");
    await tabs.first().waitFor();
    for (const [index, tab] of (await tabs.all()).entries()) {
      await tab.click();
      await stopAt(`${menu}-${index + 1}`, ".host-page > *");
    }
    await page.keyboard.press("Escape");
  }

  await page.goto(`${server.url}/t/${code}`);
  await stopAtEachTab("host-menu");
  for (const [screen, opener] of Object.entries({
    rules: page.locator(".rules-button"),
    profile: page.locator(".profile-button"),
    reactions: page.locator(".reaction-button"),
    report: button(page, inLanguage(reader.language, reportButtonText.label)),
  })) {
    await opener.click();
    await stopAt(screen, "dialog[open]");
    await page.keyboard.press("Escape");
  }

  await club.winNight(await club.planNight({}, [host, rival]), [host]);
  await page.goto(club.url);
  await stopAt("club", ".club-champions li");
  await stopAtEachTab("club-menu");
  await page.goto(`${club.url}/board`);
  await stopAt("club-board", "tbody tr");
}

async function tourNight(reader: Reader) {
  const server = sharedServer();
  const clients = await playersFor(reader, server);
  const [host] = clients;
  const club = await stageClub(host, typed(reader, "The Crypt"));
  const plan = {
    heats: 2,
    tableSize: 4,
    breakSeconds: 3600,
    rules: FAST_RULES,
    startsAt: Date.now() + 3 * 86_400_000,
    weekly: true,
  };
  const code = await club.planNight(plan, clients);
  const url = `${server.url}/n/${code}`;
  const board = await open(reader, `${url}/board`);
  const guest = await open(reader, url);

  async function deal(): Promise<NightView> {
    const read = (): Promise<NightView> => host.get(`/api/nights/${code}`);
    await tellNight(host, code, "start");
    await expect.poll(async () => (await read()).tables.some(({ result }) => !result)).toBe(true);
    return read();
  }

  await board.stopAt("night-board-open", ".night-qr svg");
  const { page, stopAt } = await open(reader, club.url, host);
  await stopAt("club-with-night", `a[href$="n/${code}"]`);
  await page.goto(url);
  await stopAt("night-host", ".night-actions");
  const heat = await deal();
  await board.stopAt("night-board-heat", ".night-card");
  await guest.stopAt("night-heat", ".night-tables");
  await stopAt("night-table", ".number");
  await playDeal(clients, heat);
  await stopAt("night-results", ".results-story li");
  await board.stopAt("night-board-break", "[role=timer]");
  const secondHeat = await deal();
  await stopAt("night-second-heat", ".table-page:not(:has(.results))[data-phase=picking] [data-standing]");
  await page.close();
  await playDeal(clients, secondHeat);
  const final = await deal();
  await board.stopAt("night-board-final", ".seat");
  await playDeal(clients, final);
  await guest.stopAt("night-champion", ".night-champion");
  await board.stopAt("night-board-champion", ".night-champion");
}

export const TOURS = Object.entries({
  Classic: tourClassic,
  Vendetta: tourVendetta,
  "the home page, a club and the menus": tourMenus,
  "a night": tourNight,
});
