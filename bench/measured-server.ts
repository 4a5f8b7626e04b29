import { type ChildProcess, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../test/support/free-port.ts";
import type { BenchTable, Contender } from "./contender.ts";

export interface Reading {
  /** Microseconds, user and system, on all threads. */
  cpu: number;
  /** Written to all sockets. */
  bytes: number;
  rss: number;
  heapUsed: number;
}

// In the checkout rather than in the system's temporary folder, which may be memory and never wait for a disk.
const SCRATCH = new URL("../peril-data/", import.meta.url).pathname;
const OPENING_AT_ONCE = 20;

/** A contender's server, in a process of its own. */
export class MeasuredServer {
  readonly data: string;
  port = 0;
  private child: ChildProcess | undefined;
  private tables: BenchTable[] = [];

  constructor(private readonly contender: Contender) {
    mkdirSync(SCRATCH, { recursive: true });
    this.data = mkdtempSync(`${SCRATCH}bench-`);
  }

  /** Starts the server, calls `run`, and cleans up whatever happens. */
  static async use<Result>(contender: Contender, run: (server: MeasuredServer) => Promise<Result>): Promise<Result> {
    const server = new MeasuredServer(contender);
    try {
      await server.start();
      return await run(server);
    } finally {
      await server.stop();
      rmSync(server.data, { recursive: true, force: true });
    }
  }

  /** A restart keeps the port, so that clients can come back. */
  async start(): Promise<void> {
    this.port ||= await freePort();
    const probe = ["--expose-gc", "--import", new URL("probe.js", import.meta.url).href];
    const profile = process.env.BENCH_NODE_FLAGS?.split(" ") ?? [];
    this.child = spawn(
      process.execPath,
      [...probe, ...profile, ...this.contender.serverArguments(this.port, this.data)],
      {
        env: { ...process.env, NODE_ENV: "production", DATABASE_URL: "" },
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      },
    );
    while (!(await isListening(this.port))) {
      if (this.child.exitCode !== null) throw new Error("The server did not start.");
      await sleep(50);
    }
  }

  async stop(): Promise<void> {
    this.closeTables();
    if (!this.child?.connected) return;
    // Not by closing the channel: Colyseus may be writing to it, and then fails without end.
    this.child.send({ stop: true });
    await once(this.child, "exit");
  }

  /** `collect` runs the garbage collector first. */
  async read(collect = false): Promise<Reading> {
    if (!this.child?.connected) throw new Error("The server has stopped.");
    this.child.send({ collect });
    // Colyseus sends its own messages on this channel.
    for await (const [message] of on(this.child, "message")) if (typeof message.cpu === "number") return message;
    throw new Error("The server gave no reading.");
  }

  /** Opens tables until there are `count`, and returns them all. */
  async openTables(count: number): Promise<BenchTable[]> {
    while (this.tables.length < count) {
      const length = Math.min(OPENING_AT_ONCE, count - this.tables.length);
      this.tables.push(...(await Promise.all(Array.from({ length }, () => this.contender.openTable(this.port)))));
    }
    return [...this.tables];
  }

  closeTables(): void {
    for (const table of this.tables.splice(0)) table.close();
  }
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const listening = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return listening;
}
