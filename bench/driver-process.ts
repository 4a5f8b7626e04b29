// One contender's clients. They have a process to themselves, so that no client's garbage slows another's.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "./contender.ts";
import { type Cost, costOf, flatOut, playEach, steady } from "./loads.ts";
import { MeasuredServer } from "./measured-server.ts";

const TABLES = 200;
const MANY_TABLES = 2000;
const STEADY_RATE = 500;
const COMMANDS_BEFORE_MEASURING = 20;

async function play(server: MeasuredServer, load: "flatOut" | "steady", seconds: number): Promise<Cost> {
  const tables = await server.openTables(TABLES);
  return costOf(server, () => (load === "steady" ? steady(tables, seconds, STEADY_RATE) : flatOut(tables, seconds)));
}

/** In KB a table. */
async function memoryPerTable(server: MeasuredServer): Promise<number> {
  const before = await server.read(true);
  await playEach(await server.openTables(MANY_TABLES), COMMANDS_BEFORE_MEASURING);
  await server.read(true);
  await sleep(1000);
  return ((await server.read(true)).rss - before.rss) / 1024 / MANY_TABLES;
}

export type DriverRequest = { do: "flatOut" | "steady"; seconds: number } | { do: "memoryPerTable" } | { do: "stop" };

const requests = on(process, "message") as AsyncIterable<[DriverRequest]>;
const [name = ""] = process.argv.slice(2);
const contender: Contender = (await import(`./contenders/${name}.ts`))[name];

await MeasuredServer.use(contender, async (server) => {
  for await (const [request] of requests) {
    if (request.do === "stop") return;
    process.send?.(
      request.do === "memoryPerTable" ? await memoryPerTable(server) : await play(server, request.do, request.seconds),
    );
  }
});
process.exit();
