// How Peril Dice alone behaves as tables, history and running time grow.

import { once } from "node:events";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { TableView } from "../src/protocol/view.ts";
import { sqliteFileIn } from "../src/store/database/sqlite.ts";
import { type Credentials, peril, post, seatFour, socketTo } from "./contenders/peril.ts";
import { costOf, flatOut, median, playEach } from "./loads.ts";
import { MeasuredServer } from "./measured-server.ts";
import { erasure } from "./trials/erasure.ts";
import { gameEnd } from "./trials/game-end.ts";
import { imports } from "./trials/imports.ts";
import { loops } from "./trials/loops.ts";
import { night } from "./trials/night.ts";
import { postgres } from "./trials/postgres.ts";
import { storage } from "./trials/storage.ts";
import { strategies } from "./trials/strategies.ts";
import { venue } from "./trials/venue.ts";
import { audience, restart } from "./trials/watchers.ts";
import { phone } from "./weak-phone.ts";

const MANY = 2000;
/** Three rounds of the server's pings. It also covers V8's one heap compaction. */
const IDLE_SECONDS = 360;
/** V8 keeps freed memory until it compacts its heap, which it does after a few quiet minutes. */
const COMPACTING_SECONDS = 180;
const QUIET_SECONDS = 30;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;

async function idleShare(server: MeasuredServer, seconds: number): Promise<string> {
  const before = await server.read();
  await sleep(seconds * 1000);
  return `${(((await server.read()).cpu - before.cpu) / (seconds * 1e4)).toFixed(2)}% of a core`;
}

async function idle(server: MeasuredServer): Promise<void> {
  const sockets = [];
  for (let table = 0; table < MANY; table += 20) {
    const seated = await Promise.all(Array.from({ length: 20 }, () => seatFour(server.port)));
    const opened = seated.flatMap(({ players, code }) => players.map((player) => socketTo(server.port, code, player)));
    await Promise.all(
      opened.map((socket) =>
        once(
          socket.on("error", () => {}),
          "message",
        ),
      ),
    );
    sockets.push(...opened);
  }
  await server.read(true);
  await sleep(30_000);
  console.log(`${MANY} idle tables, ${sockets.length} silent sockets: ${await idleShare(server, IDLE_SECONDS)}`);
  for (const socket of sockets) socket.terminate();
}

async function crowd(server: MeasuredServer): Promise<void> {
  const costs = [];
  for (const count of [200, MANY]) {
    const tables = await server.openTables(count);
    await flatOut(tables, 12);
    costs.push((await costOf(server, () => flatOut(tables, 6))).cpu);
  }
  console.log(`CPU a command at 200 and at ${MANY} tables: ${costs.map((cost) => `${cost.toFixed(0)} µs`).join(", ")}`);
  await sleep(10_000);
  console.log(`${MANY} tables with four open pages each, which ping every 5 s: ${await idleShare(server, 10)}`);
}

async function abandonment(server: MeasuredServer): Promise<void> {
  const loaded = async (): Promise<number> => {
    const metrics = await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text();
    return Number(/^peril_tables_loaded (\d+)/m.exec(metrics)?.[1]);
  };
  const reportMemory = async (when: string): Promise<void> => {
    await server.read(true);
    await sleep(1000);
    const { rss, heapUsed } = await server.read(true);
    console.log(`${when}: heap ${megabytes(heapUsed)}, resident ${megabytes(rss)}, ${await loaded()} tables loaded`);
  };
  await reportMemory("At the start");
  for (const wave of [1, 2]) {
    await playEach(await server.openTables(MANY), 6);
    await reportMemory(`With ${MANY} games under way`);
    server.closeTables();
    await sleep(COMPACTING_SECONDS * 1000);
    // Each warning of a turn clock loads its table again, so wait for a quiet period between them.
    for (let quiet = 0; quiet < QUIET_SECONDS; quiet = (await loaded()) === 0 ? quiet + 5 : 0) await sleep(5000);
    await reportMemory(`With ${wave * MANY} abandoned`);
  }
}

/** Each game is started and then conceded, by a player who has not played before until there are a thousand. */
async function history(server: MeasuredServer): Promise<void> {
  const { port } = server;
  const owner = await post<Credentials>(port, "players", { name: "Owner" });
  const opponents: Credentials[] = [];
  const codes = new Map<number, string>();
  for (const games of [10, 10_000]) {
    const { code } = await post<TableView>(port, "tables", { rules: { pace: "instant" } }, owner);
    const send = (player: Credentials, command: object): Promise<unknown> =>
      post(port, `tables/${code}/commands`, command, player);
    await send(owner, { type: "join" });
    for (let game = 0; game < games; game++) {
      opponents[game % 1000] ??= await post<Credentials>(port, "players", { name: `Rival ${game}` });
      const opponent = opponents[game % 1000] ?? owner;
      await send(opponent, { type: "join" });
      await send(opponent, { type: "ready", ready: true });
      await send(owner, { type: "start", id: `start-${game}` });
      await send(opponent, { type: "leave" });
    }
    codes.set(games, code);
  }
  const { code: warmUp } = await seatFour(port);

  const times = new Map<string, number[]>();
  for (let run = 0; run < 9; run++) {
    await server.stop();
    await server.start();
    for (const [games, code] of [[0, warmUp] as const, ...(run % 2 ? codes : [...codes].reverse())]) {
      for (const [what, path] of Object.entries({
        "Loading a table": "",
        "Reading its top ten": "/leaderboard?limit=10",
      })) {
        const askedAt = performance.now();
        await (await fetch(`http://127.0.0.1:${server.port}/api/tables/${code}${path}`)).text();
        const key = `${what} after ${games} games`;
        if (games > 0) times.set(key, [...(times.get(key) ?? []), performance.now() - askedAt]);
      }
    }
  }
  for (const [key, taken] of times) console.log(`${key}: ${median(taken).toFixed(1)} ms`);
}

async function disk(server: MeasuredServer): Promise<void> {
  await playEach(await server.openTables(20), 4000);
  await server.stop();
  const file = sqliteFileIn(server.data);
  const database = new Sqlite(file);
  const games = Number(database.prepare("select count(ended_seq) from games").pluck().get());
  database.close();
  console.log(`Disk: ${(statSync(file).size / games / 1024).toFixed(1)} KB a four-player game, over ${games} games`);
}

const unlimited = (trial: (server: MeasuredServer) => Promise<void>) => () => MeasuredServer.use(peril, trial);

const TRIALS: Record<string, () => Promise<void>> = {
  idle: unlimited(idle),
  crowd: unlimited(crowd),
  abandonment: unlimited(abandonment),
  history: unlimited(history),
  disk: unlimited(disk),
  phone: unlimited(phone),
  imports,
  "game-end": gameEnd,
  erasure,
  postgres,
  loops,
  storage,
  venue,
  night,
  audience,
  restart,
  strategies,
};
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(TRIALS)) {
  const run = TRIALS[name];
  if (!run) throw new Error(`There is no trial ${name}. Choose from: ${Object.keys(TRIALS).join(", ")}.`);
  await run();
}
process.exit();
