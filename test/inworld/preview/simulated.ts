// `npm run preview:inworld`: plays on the real simulator, and draws what it reports. Vitest runs the steps in order.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { CHAIR_PARTS } from "../../../src/inworld/furniture/index.ts";
import { Client } from "../../support/client.ts";
import { ServerProcess } from "../../support/server-process.ts";
import { Furniture } from "../furniture.ts";
import { setUpRegionWith } from "../region.ts";
import { Table } from "../table.ts";
import { PICTURES, Renderer } from "./renderer.ts";
import { reportedPrims, reportedSeat, reportedTextures, resendPrims } from "./reported.ts";
import { CHAIRS, type Game, PLAYERS, playThrough, RECORDS } from "./sample-game.ts";
import { type Camera, FROM_15_M, type Pose, type Prim } from "./scene.ts";
import { servedGame } from "./served-game.ts";

/** Longer than the object waits between calls during a game. */
const QUIET = 2200;
const OUT = join(PICTURES, "simulator");

const server = new ServerProcess(["--no-rate-limit"], { movableClock: true });
const { simulator, owner, kit, kitFile, loadOar } = await setUpRegionWith(server);
/** In the order in which players get them. */
const seats: { sitter: Pose; camera: Camera }[] = [];
const scenes: { name: string; prims: Prim[]; playerCount: number }[] = [];
let table: Table;
let game: Game;

/** Waits until the prims differ from the last picture's, and have then stopped changing. */
async function settledPrims() {
  const look = () => reportedPrims(owner, table.key);
  await expect.poll(look).not.toEqual(scenes.at(-1)?.prims);
  const began = Date.now();
  let [prims, changedAt] = [look(), began];
  while (Date.now() - changedAt < QUIET) {
    await pause(200);
    const latest = look();
    if (Date.now() - began > 40_000) expect(latest, "The table never stops changing").toEqual(prims);
    if (!isDeepStrictEqual(latest, prims)) [prims, changedAt] = [latest, Date.now()];
  }
  return { prims, changedAt };
}

/** Someone who has watched all along must see what someone who arrives now would. */
async function expectNothingLost(watched: Prim[]) {
  await resendPrims(owner, table.key);
  await pause(700);
  const facesOf = (prims: Prim[]) => prims.map(({ faces }) => faces);
  expect.soft(facesOf(watched)).toEqual(facesOf(reportedPrims(owner, table.key)));
}

test("the kit's table is loaded and furnishes itself", async () => {
  table = await Table.announcedTo(owner, await loadOar(kitFile("peril-dice.oar")));
  await new Furniture(owner, table).untilPainted();

  const host = await table.browserOf(owner);
  const records = Buffer.from(JSON.stringify({ rows: RECORDS }));
  await host.ok("POST", `/api/tables/${table.code}/leaderboard/import`, records);
  const guests = await Promise.all(PLAYERS.slice(1).map(({ name }) => Client.named(server.url, name)));
  game = servedGame(server, table.code, [host, ...guests]);
});

test("the owner tries each chair", async () => {
  const parts = await owner.partsOf(table.key);
  for (const chair of CHAIRS) seats.push(await reportedSeat(owner, parts[CHAIR_PARTS[chair]]));
  await settledPrims();
  await expect.poll(() => table.seated()).toEqual([]);
});

test.each([
  [2, "classic"],
  [10, "classic"],
  [10, "vendetta"],
] as const)("%i play a game of %s", async (playerCount, mode) => {
  for await (const moment of playThrough(game, playerCount, mode)) {
    // It is over before we could be sure that the object had finished painting it.
    if (moment === "reveal") continue;
    const { status, now, players } = await game.view();
    const endsAt = status.until === null ? Infinity : Date.now() + status.until - now;
    const { prims, changedAt } = await settledPrims();
    expect.soft(changedAt, `The table took too long to show ${moment}`).toBeLessThan(endsAt);
    if (status.until === null) await expectNothingLost(prims);
    scenes.push({ name: `${mode}-${playerCount}-${moment}`, prims, playerCount: players.length });
  }
});

test(`the pictures are drawn into ${OUT}`, async () => {
  const textures = await reportedTextures(
    owner,
    scenes.flatMap(({ prims }) => prims),
    kit,
  );
  await owner.logOut();
  await simulator.remove();
  rmSync(OUT, { recursive: true, force: true });
  const renderer = await Renderer.open(textures);
  try {
    for (const { name, prims, playerCount } of scenes) {
      const scene = { prims, sitters: seats.slice(0, playerCount).map(({ sitter }) => sitter) };
      await renderer.draw(scene, seats[0].camera, join(OUT, `${name}-seat.png`));
      await renderer.draw(scene, FROM_15_M, join(OUT, `${name}-15m.png`));
    }
  } finally {
    await renderer.close();
  }
});
