// A night of 200 at one address, with limits on. Each heat must be seated within 2 s, and nothing may be refused.
import { setTimeout as sleep } from "node:timers/promises";
import { MOST_ENTRANTS } from "../../src/nights/night.ts";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import { PostgresProcess } from "../../test/support/postgres-process.ts";
import { type Credentials, perilWith, post, publicPeril } from "../contenders/peril.ts";
import { median } from "../loads.ts";
import { MeasuredServer } from "../measured-server.ts";
import { Room, VENUE } from "./night-room.ts";

const HEATS = 3;
const BREAK_SECONDS = 5;
const TABLE_SIZES = [10, 3];
/** Chooses among the runs by their titles. */
const WANTED = new RegExp(process.env.BENCH_NIGHT ?? "", "i");

export async function night(): Promise<void> {
  for (const [name, install] of Object.entries({ SQLite: onSqlite, "Two servers on PostgreSQL": onPostgres })) {
    for (const tableSize of TABLE_SIZES) {
      const title = `${name}, tables of ${tableSize}`;
      if (!WANTED.test(title)) continue;
      console.log(title);
      await install((ports) => runNight(ports, tableSize));
    }
  }
}

function onSqlite(run: (ports: number[]) => Promise<void>): Promise<void> {
  return MeasuredServer.use(publicPeril, ({ port }) => run([port]));
}

async function onPostgres(run: (ports: number[]) => Promise<void>): Promise<void> {
  const database = await PostgresProcess.create(["--fsync=on"]);
  const peril = perilWith("--trust-proxy", "loopback", "--database-url", database.url);
  try {
    await MeasuredServer.use(peril, (one) => MeasuredServer.use(peril, (other) => run([one.port, other.port])));
  } finally {
    await database.remove();
  }
}

/** With two servers, each has half of the phones. */
async function runNight(ports: number[], tableSize: number): Promise<void> {
  const [port = 0] = ports;
  const newPlayer = (name: string): Promise<Credentials> => post(port, "players", { name }, undefined, VENUE);
  const host = await newPlayer("Host");
  const club = await post<{ code: string }>(port, "clubs", { name: "The Venue" }, host, VENUE);
  const plan = { heats: HEATS, tableSize, breakSeconds: BREAK_SECONDS, rules: { pace: "instant", lives: 1 } };
  const { code } = await post<NightView>(port, `clubs/${club.code}/nights`, plan, host, VENUE);

  const room = new Room(code);
  const guests = await Promise.all(Array.from({ length: MOST_ENTRANTS }, (_, guest) => newPlayer(`Guest ${guest}`)));
  const portOf = (guest: number): number => ports[guest % ports.length] ?? port;
  await Promise.all(guests.map((guest, index) => room.enter(portOf(index), guest)));
  const following = [room.showBoard(port), ...guests.map((guest, index) => room.follow(portOf(index), guest))];
  await sleep(BREAK_SECONDS * 1000);
  await room.start(port, host);
  await Promise.all(following);

  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;
  for (const [name, { dueAt, seatedAt, players, arrivals }] of room.deals) {
    const waits = arrivals.map((at) => at - dueAt);
    const phones = `${arrivals.length} phones there after ${seconds(Math.max(...waits))}, half by ${seconds(median(waits))}`;
    console.log(`  ${name}: ${players} seated after ${seconds(seatedAt - dueAt)}, ${phones}`);
  }
  const refused = [...room.refusals].map(([reason, count]) => `${count} ${reason}`).join(", ");
  console.log(`  Refused, of ${room.requests} requests and commands: ${refused || "nothing"}`);
}
