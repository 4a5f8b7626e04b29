// One contender's clients. They have a process to themselves, so that no client's garbage slows another's.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "./contender.ts";
import { type Cost, costOf, flatOut, playEach, steady } from "./loads.ts";
import { Subject } from "./subject.ts";

const TABLES = 200;
const MANY_TABLES = 2000;
const STEADY_RATE = 500;
const COMMANDS_BEFORE_WEIGHING = 20;

async function play(subject: Subject, load: "flatOut" | "steady", seconds: number): Promise<Cost> {
  const tables = await subject.openTables(TABLES);
  return costOf(subject, () => (load === "steady" ? steady(tables, seconds, STEADY_RATE) : flatOut(tables, seconds)));
}

/** In KB a table. */
async function weigh(subject: Subject): Promise<number> {
  const before = await subject.read(true);
  await playEach(await subject.openTables(MANY_TABLES), COMMANDS_BEFORE_WEIGHING);
  await subject.read(true);
  await sleep(1000);
  return ((await subject.read(true)).rss - before.rss) / 1024 / MANY_TABLES;
}

export type Order = { do: "flatOut" | "steady"; seconds: number } | { do: "weigh" } | { do: "stop" };

const orders = on(process, "message") as AsyncIterable<[Order]>;
const [name = ""] = process.argv.slice(2);
const contender: Contender = (await import(`./contenders/${name}.ts`))[name];

await Subject.trial(contender, async (subject) => {
  for await (const [order] of orders) {
    if (order.do === "stop") return;
    process.send?.(order.do === "weigh" ? await weigh(subject) : await play(subject, order.do, order.seconds));
  }
});
process.exit();
