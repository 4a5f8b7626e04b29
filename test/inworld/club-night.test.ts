import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import { Client } from "../support/client.ts";
import { releasedTableOar } from "./archives.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

// A night across two tables of one owner: the kit's, and one of the first release.

const { server, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest", "Hal Guest", "Ivy Guest");
const [olive, gus, hal, ivy] = avatars;
const organiser = await Client.named(server.url, "Orla");
const club = await organiser.ok("POST", "/api/clubs", { name: "The Crypt" });
const RULES = { lives: 1, pace: "brisk", turnSeconds: 120 };

const tables: Table[] = [];
let boards: Furniture;
let nightCode: string;

const night = (): Promise<NightView> => organiser.get(`/api/nights/${nightCode}`);
const signs = () => tables.map(({ key }) => olive.prims.text(key));

/** Gus, who sits at the furniture, plays there by touch. Every other move is asked for by a dialog. */
async function playUntil(done: (view: NightView) => boolean) {
  const touched = new Set<string>();
  for (const deadline = Date.now() + 200_000; Date.now() < deadline; await pause(300)) {
    const view = await night();
    if (done(view)) return view;
    for (const avatar of avatars) {
      for (const { key } of tables) {
        const label = avatar.openDialog(key)?.Buttons.find((button) => ["Roll", "Pick for me"].includes(button));
        if (label) await avatar.press(key, label);
      }
    }
    const { game, round, phase, status, players, waitingFor } = await tables[0].view();
    const turn = [game, round, phase].join();
    const awaited = players.some(({ id, name }) => name === gus.name && waitingFor.includes(id));
    if (!awaited || touched.has(turn) || (phase === "rolling" && status.until !== null)) continue;
    touched.add(turn);
    await boards.press(phase === "picking" ? "pick_for_me" : "roll");
  }
  throw new Error(`The night is stuck: ${JSON.stringify(await night())}`);
}

test("the owner types a code at each table, and is then one player at both", async () => {
  tables.push(await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar"))));
  boards = new Furniture(gus, tables[0]);
  await boards.untilPainted();
  tables.push(await Table.announcedTo(olive, await loadOar(await releasedTableOar(server.url, [140, 128, 23]))));
  for (const table of tables) {
    const { invite } = await organiser.ok("POST", `/api/clubs/${club.code}/invites`);
    await table.openHostMenu(olive);
    await olive.press(table.key, "Club", "Join a club");
    await olive.type(table.key, invite);
    await olive.hears(table.key, /^This table is now part of The Crypt\.$/);
  }
  const [first, second] = await Promise.all(tables.map((table) => table.view()));
  expect(second).toMatchObject({ clubCode: club.code, ownerId: first.ownerId });
});

test("avatars enter by touching either table, and are told where they play", async () => {
  const plan = { heats: 1, tableSize: 3, breakSeconds: 10, rules: RULES };
  nightCode = (await organiser.ok("POST", `/api/clubs/${club.code}/nights`, plan)).code;
  await boards.reads("CLUB NIGHT: ENTRY IS OPEN");
  for (const [avatar, { key }] of [olive, gus, hal, ivy].map((each, at) => [each, tables[at % 2]] as const)) {
    avatar.touch(key);
    await avatar.press(key, "Enter night");
    await avatar.hears(key, /^You have entered\./);
  }
  await boards.sit(4);
  await expect.poll(() => tables[0].seated()).toEqual([gus.name]);

  await organiser.ok("POST", `/api/nights/${nightCode}/commands`, { type: "start" });
  for (const [index, table] of tables.entries()) {
    await expect.poll(() => signs()[index]).toContain(`Table ${"AB"[index]}: Olive Owner's table\nHeat 1 of 1`);
    const seated = await table.seated();
    expect(seated).toHaveLength(2);
    for (const avatar of avatars.filter(({ name }) => seated.includes(name))) {
      await avatar.hears(table.key, new RegExp(`^Heat 1 of 1 has begun\\. You play at Table ${"AB"[index]} `));
    }
  }
});

test("the heat, the break and the final follow by themselves, and both tables name the champion", async () => {
  await playUntil(({ upNext }) => upNext === "final");
  await boards.reads(/^BREAK: THE FINAL IN \d+ SECONDS$/);
  const { championName } = await playUntil(({ phase }) => phase === "finished");
  await expect.poll(signs).toEqual(tables.map(() => expect.stringContaining(`Champion: ${championName}`)));
  const heard = (avatar) => tables.flatMap(({ key }) => avatar.heardFrom(key));
  const champion = avatars.find(({ name }) => name === championName);
  await expect.poll(() => heard(champion)).toContain("You are the champion of the club night!");
  const finalists = avatars.filter((avatar) => heard(avatar).some((line) => line.startsWith("You are in the final!")));
  expect(finalists).toHaveLength(3);
});

test("the furniture shows the club's season, with each avatar once", async () => {
  await tables[0].openHostMenu(olive);
  await olive.press(tables[0].key, "Club", "Show season");
  await boards.reads(/SEASON 1/);
  const { rows } = await organiser.get(`/api/clubs/${club.code}/standings`);
  expect(rows.map(({ name }) => name).sort()).toEqual(avatars.map(({ name }) => name).sort());
  for (const { name, wins, losses } of rows) await boards.reads(new RegExp(`${name.toUpperCase()} ${wins}-${losses}$`));
});
