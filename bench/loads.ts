import { setTimeout as sleep } from "node:timers/promises";
import type { BenchTable } from "./contender.ts";
import type { MeasuredServer } from "./measured-server.ts";

export interface Cost {
  /** Server CPU microseconds a command. */
  cpu: number;
  bytes: number;
  /** The median milliseconds until all four clients have a command. */
  p50: number;
  commands: number;
}

/** A load gives the time that each of its commands took. */
type Load = () => Promise<number[]>;

export async function costOf(server: MeasuredServer, load: Load): Promise<Cost> {
  const before = await server.read();
  const times = await load();
  const after = await server.read();
  return {
    cpu: (after.cpu - before.cpu) / times.length,
    bytes: (after.bytes - before.bytes) / times.length,
    p50: median(times),
    commands: times.length,
  };
}

/** Combines several turns at one load. */
export function total(costs: Cost[]): Cost {
  const commands = costs.reduce((sum, cost) => sum + cost.commands, 0);
  const mean = (key: "cpu" | "bytes"): number =>
    costs.reduce((sum, cost) => sum + cost[key] * cost.commands, 0) / commands;
  return { cpu: mean("cpu"), bytes: mean("bytes"), p50: median(costs.map(({ p50 }) => p50)), commands };
}

/** Every table sends its next command as soon as its last has arrived. */
export async function flatOut(tables: BenchTable[], seconds: number): Promise<number[]> {
  const end = performance.now() + seconds * 1000;
  const times: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end) times.push(await timed(table));
    }),
  );
  return times;
}

/** Commands go out evenly, a table at a time, whether or not the server keeps up. */
export async function steady(tables: BenchTable[], seconds: number, perSecond: number): Promise<number[]> {
  const start = performance.now();
  const idle = [...tables];
  const times: Promise<number>[] = [];
  while (times.length < seconds * perSecond) {
    const table = performance.now() - start >= (times.length * 1000) / perSecond ? idle.shift() : undefined;
    if (table) times.push(timed(table).finally(() => idle.push(table)));
    else await sleep(1);
  }
  return Promise.all(times);
}

export async function playEach(tables: BenchTable[], commands: number): Promise<void> {
  for (let command = 0; command < commands; command++) {
    for (let from = 0; from < tables.length; from += 100)
      await Promise.all(tables.slice(from, from + 100).map((table) => table.step()));
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(table: BenchTable): Promise<number> {
  const sentAt = performance.now();
  await table.step();
  return performance.now() - sentAt;
}
