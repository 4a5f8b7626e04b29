// How Peril Dice alone behaves as tables, history and time pile up.
import { once } from "node:events";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { TableView } from "../src/protocol/view.ts";
import { sqliteFileIn } from "../src/store/database/sqlite.ts";
import { type Guest, peril, post, seatFour, socketTo } from "./contenders/peril.ts";
import { costOf, flatOut, median, playEach } from "./loads.ts";
import { Subject } from "./subject.ts";

const MANY = 2000;
/** Three rounds of the server's pings. It also takes in the one time that the engine compacts its heap. */
const IDLE_SECONDS = 360;
/** The engine keeps freed memory until it compacts its heap, which it does after a few quiet minutes. */
const COMPACTING_SECONDS = 180;
const LULL_SECONDS = 30;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;

async function idleShare(subject: Subject, seconds: number): Promise<string> {
  const before = await subject.read();
  await sleep(seconds * 1000);
  return `${(((await subject.read()).cpu - before.cpu) / (seconds * 1e4)).toFixed(2)}% of a core`;
}

async function idle(subject: Subject): Promise<void> {
  const sockets = [];
  for (let table = 0; table < MANY; table += 20) {
    const seated = await Promise.all(Array.from({ length: 20 }, () => seatFour(subject.port)));
    const opened = seated.flatMap(({ guests, code }) => guests.map((guest) => socketTo(subject.port, code, guest)));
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
  await subject.read(true);
  await sleep(30_000);
  console.log(`${MANY} idle tables, ${sockets.length} silent sockets: ${await idleShare(subject, IDLE_SECONDS)}`);
  for (const socket of sockets) socket.terminate();
}

async function crowd(subject: Subject): Promise<void> {
  const costs = [];
  for (const count of [200, MANY]) {
    const tables = await subject.openTables(count);
    await flatOut(tables, 12);
    costs.push((await costOf(subject, () => flatOut(tables, 6))).cpu);
  }
  console.log(`CPU a command at 200 and at ${MANY} tables: ${costs.map((cost) => `${cost.toFixed(0)} µs`).join(", ")}`);
  await sleep(10_000);
  console.log(`${MANY} tables with four open pages each, which ping every 5 s: ${await idleShare(subject, 10)}`);
}

async function abandonment(subject: Subject): Promise<void> {
  const loaded = async (): Promise<number> => {
    const metrics = await (await fetch(`http://127.0.0.1:${subject.port}/metrics`)).text();
    return Number(/^peril_tables_loaded (\d+)/m.exec(metrics)?.[1]);
  };
  const weigh = async (when: string): Promise<void> => {
    await subject.read(true);
    await sleep(1000);
    const { rss, heapUsed } = await subject.read(true);
    console.log(`${when}: heap ${megabytes(heapUsed)}, resident ${megabytes(rss)}, ${await loaded()} tables loaded`);
  };
  await weigh("At the start");
  for (const wave of [1, 2]) {
    await playEach(await subject.openTables(MANY), 6);
    await weigh(`With ${MANY} games under way`);
    subject.closeTables();
    await sleep(COMPACTING_SECONDS * 1000);
    // Each warning of a turn clock loads its table again, so wait for a lull between them.
    for (let lull = 0; lull < LULL_SECONDS; lull = (await loaded()) === 0 ? lull + 5 : 0) await sleep(5000);
    await weigh(`With ${wave * MANY} abandoned`);
  }
}

/** Each game is started and then conceded, by a player who has not played before until there are a thousand. */
async function history(subject: Subject): Promise<void> {
  const { port } = subject;
  const owner = await post<Guest>(port, "players", { name: "Owner" });
  const rivals: Guest[] = [];
  const codes = new Map<number, string>();
  for (const games of [10, 10_000]) {
    const { code } = await post<TableView>(port, "tables", { rules: { pace: "instant" } }, owner);
    const send = (guest: Guest, command: object): Promise<unknown> =>
      post(port, `tables/${code}/commands`, command, guest);
    await send(owner, { type: "join" });
    for (let game = 0; game < games; game++) {
      rivals[game % 1000] ??= await post<Guest>(port, "players", { name: `Rival ${game}` });
      const rival = rivals[game % 1000] ?? owner;
      await send(rival, { type: "join" });
      await send(rival, { type: "ready", ready: true });
      await send(owner, { type: "start", id: `start-${game}` });
      await send(rival, { type: "leave" });
    }
    codes.set(games, code);
  }
  const { code: warmUp } = await seatFour(port);

  const times = new Map<string, number[]>();
  for (let run = 0; run < 9; run++) {
    await subject.stop();
    await subject.start();
    for (const [games, code] of [[0, warmUp] as const, ...(run % 2 ? codes : [...codes].reverse())]) {
      for (const [what, path] of Object.entries({
        "Loading a table": "",
        "Reading its top ten": "/leaderboard?limit=10",
      })) {
        const askedAt = performance.now();
        await (await fetch(`http://127.0.0.1:${subject.port}/api/tables/${code}${path}`)).text();
        const key = `${what} after ${games} games`;
        if (games > 0) times.set(key, [...(times.get(key) ?? []), performance.now() - askedAt]);
      }
    }
  }
  for (const [key, taken] of times) console.log(`${key}: ${median(taken).toFixed(1)} ms`);
}

async function disk(subject: Subject): Promise<void> {
  await playEach(await subject.openTables(20), 4000);
  await subject.stop();
  const file = sqliteFileIn(subject.data);
  const database = new Sqlite(file);
  const games = Number(database.prepare("select count(ended_seq) from games").pluck().get());
  database.close();
  console.log(`Disk: ${(statSync(file).size / games / 1024).toFixed(1)} KB a four-player game, over ${games} games`);
}

const TRIALS = { idle, crowd, abandonment, history, disk };
const wanted = process.argv.slice(2);
for (const [name, run] of Object.entries(TRIALS)) {
  if (wanted.length === 0 || wanted.includes(name)) await Subject.trial(peril, run);
}
process.exit();
