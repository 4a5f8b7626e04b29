// One measurement of one contender. It has a process to itself, so that no client's garbage slows the next one's.
import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "./contender.ts";
import { costOf, flatOut, playEach, steady } from "./loads.ts";
import { Subject } from "./subject.ts";

const TABLES = 200;
const MANY_TABLES = 2000;
const STEADY_RATE = 500;
/** Long enough for the compiler to finish its work, which is otherwise counted as the server's. */
const WARM_UP_SECONDS = 10;
const COMMANDS_BEFORE_WEIGHING = 20;

const [name = "", kind, seconds] = process.argv.slice(2);
const contender: Contender = (await import(`./contenders/${name}.ts`))[name];

async function speed(subject: Subject): Promise<object> {
  const tables = await subject.openTables(TABLES);
  await flatOut(tables, WARM_UP_SECONDS);
  const saturated = await costOf(subject, () => flatOut(tables, Number(seconds)));
  await steady(tables, WARM_UP_SECONDS / 5, STEADY_RATE);
  const paced = await costOf(subject, () => steady(tables, Number(seconds), STEADY_RATE));
  return { cpuSaturated: saturated.cpu, cpuSteady: paced.cpu, p50Steady: paced.p50, bytesOut: saturated.bytes };
}

async function memory(subject: Subject): Promise<object> {
  const before = await subject.read(true);
  await playEach(await subject.openTables(MANY_TABLES), COMMANDS_BEFORE_WEIGHING);
  await subject.read(true);
  await sleep(1000);
  return { rssPerTable: ((await subject.read(true)).rss - before.rss) / 1024 / MANY_TABLES };
}

const figures = await Subject.trial(contender, kind === "memory" ? memory : speed);
process.send?.(figures, () => process.exit());
