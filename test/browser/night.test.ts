import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import { Client, moveIn, playOut } from "../support/client.ts";
import { enteredNight, FAST_RULES, playDeal, tellNight } from "../support/nights.ts";
import type { ServerProcess } from "../support/server-process.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { hasChromium, useChromium } from "./chromium.ts";
import { inspectBoard, inspectPage, isAt, link, PHONE_SIZE, pathOf, says, WALL } from "./night-screens.ts";
import { button, board as numberBoard, OUTAGE, region, seats } from "./table-page.ts";

const PHONE = { viewport: PHONE_SIZE, hasTouch: true };
const LONG_NAME = "Wilhelmina Featherstonehaugh of the Marshes";
const TURN_SECONDS = 300;
/** With two lives, nobody is out before their second turn. Picking in turn, nobody races the table for a number. */
const SLOW_RULES = { ...FAST_RULES, lives: 2, picking: "turns", turnSeconds: TURN_SECONDS, onTimeout: "autoplay" };
/** Only the host ends a break, so no test races it. */
const LONG_BREAK = { breakSeconds: 3600 };
const OFFERS = /^(Join|Ready|Rematch|Start|Add a bot|Copy link)/;

const read = (client: Client, code: string): Promise<NightView> => client.get(`/api/nights/${code}`);
const tableOf = ({ tables }: NightView, { id }: Client) => tables.find(({ playerIds }) => playerIds.includes(id));

/** The night once it has games under way. */
async function dealt(client: Client, code: string) {
  await expect.poll(async () => (await read(client, code)).tables.some(({ result }) => !result)).toBe(true);
  return read(client, code);
}

/** A stranger enters on the night's page. Gives the player that this makes of them. */
async function enterAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Enter the night").click();
  await button(page, "Withdraw").waitFor();
  const client = new Client(new URL(page.url()).origin);
  client.token = (await page.context().cookies()).find(({ name }) => name === "peril_token").value;
  client.id = (await client.get("/api/me")).player.id;
  return client;
}

/** The others move, and the sleeper's time runs out, until the table calls them absent. */
async function sleepAt(server: ServerProcess, code: string, sleeper: Client, others: Client[]) {
  for (let view = await sleeper.view(code); !view.absent.includes(sleeper.id); view = await sleeper.view(code)) {
    const mover = others.find(({ id }) => view.waitingFor.includes(id));
    await (mover ? mover.send(code, moveIn(view, mover.id)) : server.skip(TURN_SECONDS * 1000));
  }
}

/** Plays a table's game out. Whoever has a phone makes their moves on it. */
async function playAt(code: string, players: Client[], phones: Map<Client, Page>) {
  const [reader] = players;
  let view = await reader.view(code);
  const { game } = view;
  while (view.game === game && view.phase !== "finished") {
    const { seq, round, phase, waitingFor } = view;
    const mover = players.find(({ id }) => waitingFor.includes(id));
    const phone = phones.get(mover);
    if (phone) {
      // The page may still be showing the same prompt from the round before.
      if (phase === "picking")
        await numberBoard(phone)
          .getByText(new RegExp(`Round ${round}\\b`))
          .waitFor();
      await button(phone, phase === "rolling" ? /^Roll/ : "Pick for me").press("Enter");
    } else await mover?.send(code, moveIn(view, mover.id));
    while (view.seq === seq) view = await reader.after(code, seq);
  }
}

describe.runIf(hasChromium)("a night in the browser", { timeout: 400_000 }, () => {
  const { visit, expectErrors } = useChromium();
  const shared = sharedServer();

  test("phones and a board go through a whole night, with a latecomer and someone absent", async () => {
    const server = await ownServer(undefined, { movableClock: true });
    const regulars = await newPlayers(server, "Hilda", LONG_NAME, "Dmitri", "Esi");
    const [host] = regulars;
    const plan = { heats: 2, rules: SLOW_RULES, startsAt: Date.now() + 50 * 60_000, weekly: true, ...LONG_BREAK };
    const { code, club } = await enteredNight(regulars, plan);
    const url = `${server.url}/n/${code}`;
    const board = await visit(`${url}/board`, { viewport: WALL });
    await says(board, "4 players are in");
    await board.getByRole("img", { name: "QR code" }).waitFor();
    await inspectBoard(board, "open");

    const [annPhone, bobPhone] = [await visit(url, PHONE), await visit(url, PHONE)];
    await annPhone.getByRole("timer").waitFor();
    await inspectPage(annPhone, "stranger");
    const [ann, bob] = [await enterAs(annPhone, "Ann"), await enterAs(bobPhone, "Bob")];
    await says(annPhone, "6 players are in");
    await inspectPage(annPhone, "entered");

    const hostPage = await visit(url, { as: host });
    await button(hostPage, "Start now").waitFor();
    await inspectPage(hostPage, "host");
    await button(hostPage, "Start now").click();
    let night = await dealt(host, code);
    const bobsTable = tableOf(night, bob).code;
    const otherTable = night.tables.find((table) => table.code !== bobsTable).code;
    await isAt(annPhone, `/t/${tableOf(night, ann).code}`);
    await isAt(bobPhone, `/t/${bobsTable}`);
    await link(annPhone, "Heat 1 of 2").waitFor();
    await inspectPage(annPhone, "table");
    await isAt(hostPage, `/t/${tableOf(night, host).code}`);
    await hostPage.goBack();
    await link(hostPage, "Go to your table").waitFor();

    const cyPhone = await visit(url, PHONE);
    await says(cyPhone, "Enter now, and you play from the next heat");
    const cy = await enterAs(cyPhone, "Cy");
    await says(cyPhone, "so you play from the next one");
    await inspectPage(cyPhone, "latecomer");
    await region(cyPhone, "Watch a table").locator(`a[href$="${otherTable}"]`).click();
    await link(cyPhone, "Watch other tables").waitFor();
    expect(await button(cyPhone, OFFERS).count()).toBe(0);
    await inspectPage(cyPhone, "watching");

    const awake = [...regulars, ann];
    await playOut(awake, await host.view(otherTable));
    await sleepAt(server, bobsTable, bob, awake);
    await says(bobPhone, "the table is playing for you");
    await seats(bobPhone).filter({ hasText: "Bob" }).getByText("Absent").waitFor();
    await inspectPage(bobPhone, "absent");
    await says(board, "1 table is still playing");
    await inspectBoard(board, "heat");
    await playOut(awake, await host.view(bobsTable));

    await region(annPhone, "Results")
      .getByText(/this heat/i)
      .waitFor();
    await says(annPhone, "Heat 2 starts in");
    expect(await button(annPhone, OFFERS).count()).toBe(0);
    await inspectPage(annPhone, "results");
    await button(annPhone, "Close results").click();
    await inspectPage(annPhone, "between-games");
    await inspectBoard(board, "break");
    await link(bobPhone, /^Heat 1/).click();
    await says(bobPhone, "will not be dealt again");
    await inspectPage(bobPhone, "absent-in-break");
    await button(bobPhone, "I'm back").click();
    await says(bobPhone, "take you to your next table");

    // Going back did not bounce the host to the table again.
    expect(pathOf(hostPage)).toBe(`/n/${code}`);
    await button(hostPage, "Pause").click();
    for (const page of [annPhone, bobPhone, board]) await says(page, "The host has paused the night");
    await button(hostPage, "Resume").click();
    await button(hostPage, "Pause").waitFor();
    await button(hostPage, "Deal now").click();
    night = await dealt(host, code);
    await hostPage.close();
    const phones = new Map([
      [ann, annPhone],
      [bob, bobPhone],
      [cy, cyPhone],
    ]);
    const everyone = [...regulars, ...phones.keys()];
    for (const [player, phone] of phones) await isAt(phone, `/t/${tableOf(night, player).code}`);
    for (const table of night.tables) await playAt(table.code, everyone, phones);

    await says(board, "The final starts in");
    await tellNight(host, code, "start");
    const [final] = (await dealt(host, code)).tables;
    for (const [{ id }, phone] of phones) if (final.playerIds.includes(id)) await isAt(phone, `/t/${final.code}`);
    await expect.poll(() => seats(board).count()).toBe(3);
    await inspectBoard(board, "final");
    const beaten = everyone.find(({ id }) => !final.playerIds.includes(id));
    const beatenPhone = await visit(url, { ...PHONE, as: beaten });
    await says(beatenPhone, "You did not make the final");
    await inspectPage(beatenPhone, "not-in-final");
    await link(beatenPhone, "Watch the final").click();
    await link(beatenPhone, "The final").waitFor();
    await playAt(final.code, everyone, phones);

    await expect.poll(async () => (await read(host, code)).phase).toBe("finished");
    const { championName } = await read(host, code);
    for (const page of [board, beatenPhone, ...phones.values()])
      await page.getByRole("heading", { name: `Champion ${championName}` }).waitFor();
    await link(annPhone, "Next week's night").waitFor();
    await inspectPage(annPhone, "champion");
    await says(board, "Scan for next week");
    await inspectBoard(board, "champion");

    // The table is anyone's again, and says whose it is.
    await beatenPhone.goto(`${server.url}/t/${final.code}`);
    await button(beatenPhone, "Join").waitFor();
    expect(await link(beatenPhone, "This table's club").getAttribute("href")).toBe(`c/${club.code}`);
  });

  test("a player comes back in mid-game, stays put for a deal at the same table, and is led on after sleeping", async () => {
    expectErrors(OUTAGE);
    const server = await ownServer(undefined, { movableClock: true });
    const players = await newPlayers(server, "Hilda", "Ann", "Bob");
    const [host, ann, bob] = players;
    const { code } = await enteredNight(players, { rules: SLOW_RULES, ...LONG_BREAK });
    const phone = await visit(`${server.url}/n/${code}`, { ...PHONE, as: ann });
    await says(phone, "It starts when the host says so");
    await phone.context().setOffline(true);
    await tellNight(host, code, "start");
    const heat = await dealt(host, code);
    const table = heat.tables[0].code;
    await phone.context().setOffline(false);
    await isAt(phone, `/t/${table}`);

    await sleepAt(server, table, ann, [host, bob]);
    await button(phone, "I'm back").click();
    await expect.poll(async () => (await host.view(table)).absent).toEqual([]);
    await playDeal(players, heat);
    await region(phone, "Results").waitFor();
    const wall = await visit(`${server.url}/t/${table}/board`);
    await says(wall, "Reserved for a club night");
    expect(await wall.getByRole("img", { name: "QR code" }).count()).toBe(0);

    await tellNight(host, code, "start");
    expect((await dealt(host, code)).tables[0].code).toBe(table);
    await link(phone, "The final").waitFor();
    await region(phone, "Results").waitFor({ state: "hidden" });
    await numberBoard(phone).waitFor();

    const hostPage = await visit(`${server.url}/t/${table}#host`, { as: host });
    await button(hostPage, "Security").click();
    expect(await button(hostPage, "Lock the game").isDisabled()).toBe(true);
    await host.send(table, { type: "reset", what: "game" });
    await says(phone, "Nobody won the final. It is played again in");
    await inspectPage(phone, "final-replayed");

    // A phone that has slept for long loads its page afresh, and by then the table is no longer the night's.
    await phone.goto(`${server.url}/privacy`);
    await tellNight(host, code, "cancel");
    await expect.poll(async () => (await host.view(table)).reservedBy).toBeNull();
    await phone.goto(`${server.url}/t/${table}`);
    await isAt(phone, `/n/${code}`);
    await says(phone, "The host has cancelled this night");
    await inspectPage(phone, "cancelled");
  });

  test("people withdraw and are removed, entry closes, and a host confirms what cannot be undone", async () => {
    expectErrors(/status of 40[34]/);
    const players = await newPlayers(shared, "Hilda", "Ann", "Bob", "Cy", "Dee");
    const [host, ann, bob] = players;
    const startsAt = Date.UTC(new Date().getUTCFullYear() + 1, 5, 1, 18);
    const { code } = await enteredNight(players, { startsAt, weekly: true, ...LONG_BREAK });
    const url = `${shared.url}/n/${code}`;
    const annPhone = await visit(url, { ...PHONE, as: ann, timezoneId: "Asia/Tokyo" });
    await says(annPhone, /2 June at 0?3:00 .*, and every week/);
    const calendar = await link(annPhone, "Add to calendar").getAttribute("href");
    expect((await ann.request("GET", `/${calendar}`)).text).toContain("BEGIN:VEVENT");
    await button(annPhone, "Withdraw").click();
    await says(annPhone, "You are no longer entered");
    await button(annPhone, "Enter as Ann").click();
    await says(annPhone, "You are in, Ann");

    const hostPage = await visit(url, { as: host });
    async function confirm(name: string, yes = name) {
      await button(hostPage, name).click();
      await hostPage.getByRole("alertdialog").getByRole("button", { name: yes, exact: true }).click();
      await button(hostPage, name).waitFor({ state: "detached" });
    }
    await button(hostPage, "Cancel the night").click();
    await button(hostPage, "Cancel").click();
    await confirm("Stop repeating");
    expect(await read(host, code)).toMatchObject({ phase: "open", weekly: false });
    await confirm("Remove Ann", "Remove");
    await button(annPhone, "Enter as Ann").click();
    await annPhone
      .getByRole("alert")
      .getByText(/removed/)
      .waitFor();

    await tellNight(host, code, "withdraw");
    await tellNight(host, code, "start");
    const [table] = (await dealt(host, code)).tables;
    await says(annPhone, "Entry has closed");
    await inspectPage(annPhone, "closed");
    const bobPhone = await visit(url, { ...PHONE, as: bob });
    await isAt(bobPhone, `/t/${table.code}`);
    await link(bobPhone, "Heat 1 of 1").click();
    await button(bobPhone, "Withdraw").click();
    await bobPhone.getByRole("alertdialog").getByRole("button", { name: "Withdraw" }).click();
    await button(bobPhone, "Enter again").waitFor();
    await inspectPage(bobPhone, "withdrawn");
    await confirm("Remove Bob", "Remove");
    await says(bobPhone, "A host has removed you");
    await confirm("Cancel the night");
    await says(bobPhone, "The host has cancelled this night");

    await bobPhone.goto(`${shared.url}/n/ZZZZZZ`);
    await says(bobPhone, "No such night");
  });

  test("whoever is out can watch another table, and is not called back to their own", async () => {
    const players = await newPlayers(shared, "Hilda", "Ann", "Bob", "Cy", "Dee", "Esi");
    const [host, ann] = players;
    const { code } = await enteredNight(players, LONG_BREAK);
    const phone = await visit(`${shared.url}/n/${code}`, { ...PHONE, as: ann });
    await tellNight(host, code, "start");
    const night = await dealt(host, code);
    const own = tableOf(night, ann);
    const other = night.tables.find((table) => table !== own);
    await isAt(phone, `/t/${own.code}`);
    await button(phone, "Pick for me").waitFor();
    await ann.send(own.code, { type: "leave" });
    await link(phone, "Watch other tables").click();
    await says(phone, "Your points come when your game ends");
    await inspectPage(phone, "out");
    await link(phone, other.name).click();
    await link(phone, "Watch other tables").waitFor();
    expect(pathOf(phone)).toBe(`/t/${other.code}`);
    await tellNight(host, code, "cancel");
  });

  test("a night of Vendetta with no breaks crowns a champion with the longest name", async () => {
    const players = await newPlayers(
      shared,
      ...["A", "B", "C"].map((initial) => `${initial} ${LONG_NAME}, Moors and Meadows`),
    );
    const [host] = players;
    const { code } = await enteredNight(players, { rules: { ...FAST_RULES, mode: "vendetta", picking: "turns" } });
    const phone = await visit(`${shared.url}/n/${code}`, { ...PHONE, as: host });
    const board = await visit(`${shared.url}/n/${code}/board`);
    await tellNight(host, code, "start");
    const heat = await dealt(host, code);
    await link(phone, "Heat 1 of 1").waitFor();
    await playDeal(players, heat);
    const final = await dealt(host, code);
    await link(phone, "The final").waitFor();
    await expect.poll(() => seats(board).count()).toBe(3);
    await inspectBoard(board, "vendetta-final");
    await playDeal(players, final);
    for (const page of [phone, board]) await page.getByRole("heading", { name: /^Champion/ }).waitFor();
    await inspectPage(phone, "long-champion");
    await inspectBoard(board, "long-champion");
  });

  test("a night with too few says so, and is called off", async () => {
    const server = await ownServer(undefined, { movableClock: true });
    const players = await newPlayers(server, "Hilda");
    const { code } = await enteredNight(players, { startsAt: Date.now() + 60_000 });
    await server.skip(60_000);
    const phone = await visit(`${server.url}/n/${code}`, PHONE);
    const board = await visit(`${server.url}/n/${code}/board`);
    for (const page of [phone, board]) await says(page, "Waiting for two players");
    await inspectPage(phone, "too-few");
    await inspectBoard(board, "too-few");
    await server.skip(15 * 60_000);
    for (const page of [phone, board]) await says(page, "too few came to play");
    await inspectBoard(board, "cancelled");
  });

  test.each([
    { entrants: 4, tableSize: 4, tables: 1 },
    { entrants: 200, tableSize: 3, tables: 67 },
    { entrants: 200, tableSize: 10, tables: 20 },
  ])("the board shows $entrants long names at $tables tables", async ({ entrants, tableSize, tables }) => {
    const names = Array.from({ length: entrants }, (_, index) => `${index + 1} ${LONG_NAME}`);
    const players = await newPlayers(shared, ...names);
    const [host] = players;
    const { code } = await enteredNight(players, { heats: 2, tableSize, rules: { ...FAST_RULES, lives: 3 } });
    const url = `${shared.url}/n/${code}`;
    const board = await visit(`${url}/board`, { viewport: WALL });
    await says(board, `${entrants} players are in`);
    await inspectBoard(board, `open-${tables}-tables`);

    await tellNight(host, code, "start");
    const night = await dealt(host, code);
    if (tables > 1) {
      await playOut(players, await host.view(night.tables[0].code));
      await says(board, `${tables - 1} tables are still playing`);
    }
    await expect.poll(() => board.locator("[data-state='peril']").count()).toBe(Math.max(1, tables - 1));
    expect(await board.locator(".night-card").count()).toBe(tables);
    await inspectBoard(board, `${tables}-tables`);

    if (tables === 67) {
      const phone = await visit(url, PHONE);
      await says(phone, "The night is full");
      await inspectPage(phone, "full");
      await button(phone, "Show all 200").click();
      await expect.poll(() => phone.getByRole("rowheader").count()).toBe(200);
    }
    await tellNight(host, code, "cancel");
  });
});
