// What PostgreSQL costs beside SQLite, with 100 busy tables. It reads /proc, so it needs Linux.
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { Worker } from "node:worker_threads";
import pg from "pg";
import { PostgresProcess } from "../../test/support/postgres-process.ts";
import type { BenchTable } from "../contender.ts";
import { openTable, perilWith } from "../contenders/peril.ts";
import { flatOut, median } from "../loads.ts";
import { MeasuredServer } from "../measured-server.ts";

const TABLES = 100;
const WARM_UP_SECONDS = 3;
const TURNS = 4;
const TURN_SECONDS = 1;
/** The relay itself adds the rest of 2.5 ms. */
const RELAY_DELAY = 2;
const MICROSECONDS_A_TICK = 10_000;

/** Servers on one database, and what their turns have added up to. CPU is in microseconds. */
class Installation {
  commands = 0;
  seconds = 0;
  serverCpu = 0;
  databaseCpu = 0;
  private readonly servers: MeasuredServer[] = [];
  private readonly tables: BenchTable[] = [];

  constructor(private readonly database?: PostgresProcess) {}

  get cpu(): number {
    return (this.serverCpu + this.databaseCpu) / this.commands;
  }

  get perSecond(): number {
    return this.commands / this.seconds;
  }

  /** With two servers, each has half the players of every table. */
  async start(servers: number, url = this.database?.url): Promise<void> {
    while (this.servers.length < servers) {
      this.servers.push(new MeasuredServer(perilWith("--no-rate-limit", ...(url ? ["--database-url", url] : []))));
    }
    await Promise.all(this.servers.map((server) => server.start()));
    const [port = 0, otherPort] = this.servers.map((server) => server.port);
    while (this.tables.length < TABLES) {
      this.tables.push(...(await Promise.all(Array.from({ length: 20 }, () => openTable(port, otherPort)))));
    }
    await flatOut(this.tables, WARM_UP_SECONDS);
  }

  async takeTurn(): Promise<void> {
    const [serversBefore, databaseBefore] = await this.readCpu();
    const began = performance.now();
    this.commands += (await flatOut(this.tables, TURN_SECONDS)).length;
    this.seconds += (performance.now() - began) / 1000;
    const [servers, database] = await this.readCpu();
    this.serverCpu += servers - serversBefore;
    this.databaseCpu += database - databaseBefore;
  }

  async remove(): Promise<void> {
    for (const table of this.tables) table.close();
    for (const server of this.servers) {
      await server.stop();
      rmSync(server.data, { recursive: true });
    }
    await this.database?.remove();
  }

  private async readCpu(): Promise<[servers: number, database: number]> {
    const readings = await Promise.all(this.servers.map((server) => server.read()));
    return [sum(readings.map(({ cpu }) => cpu)), this.database ? cpuOfTree(String(this.database.child.pid)) : 0];
  }
}

export async function postgres(): Promise<void> {
  const durable = (): Promise<PostgresProcess> => PostgresProcess.create(["--fsync=on"]);
  const distant = await durable();
  const [sqlite, one, two, far] = [
    new Installation(),
    new Installation(await durable()),
    new Installation(await durable()),
    new Installation(distant),
  ];
  const all = [sqlite, one, two, far];
  const workerData = { port: distant.port, milliseconds: RELAY_DELAY };
  const relay = new Worker(new URL("../delaying-relay.js", import.meta.url), { workerData });
  try {
    const relayed = Object.assign(new URL(distant.url), { port: (await once(relay, "message"))[0] }).href;
    const roundTrip = await roundTripTo(relayed);
    await sqlite.start(1);
    await one.start(1);
    await two.start(2);
    await far.start(1, relayed);
    // In short turns, so that whatever else the machine does falls on all alike.
    for (let turn = 0; turn < TURNS; turn++) for (const installation of all) await installation.takeTurn();

    for (const [name, each] of Object.entries({ SQLite: sqlite, "One server": one, "Two servers": two })) {
      const cost = `${each.cpu.toFixed(0)} µs a command (${(each.databaseCpu / each.commands).toFixed(0)} in PostgreSQL)`;
      console.log(`${name}: ${cost}, ${(each.cpu / sqlite.cpu).toFixed(2)} × SQLite, ${each.perSecond.toFixed(0)}/s`);
    }
    const share = ((100 * far.perSecond) / one.perSecond).toFixed(0);
    console.log(`With a round trip of ${roundTrip.toFixed(1)} ms: ${share}% of one server's throughput on loopback`);
  } finally {
    for (const installation of all) await installation.remove();
    await relay.terminate();
  }
}

async function roundTripTo(url: string): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  const times: number[] = [];
  while (times.length < 100) {
    const sentAt = performance.now();
    await client.query("select 1");
    times.push(performance.now() - sentAt);
  }
  await client.end();
  return median(times);
}

/** Of a process and its children, living or ended. */
function cpuOfTree(pid: string): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return sum(fields.slice(11, 15).map(Number)) * MICROSECONDS_A_TICK + sum(children.map(cpuOfTree));
  } catch {
    // It has just ended, and its parent's figure will include it.
    return 0;
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
