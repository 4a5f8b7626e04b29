import { parseArgs } from "node:util";
import { Driver } from "./driver.ts";
import { type Cost, median, total } from "./loads.ts";

const NAMES = ["peril", "boardgameio", "colyseus", "ws"];
const FIGURES = ["cpuSaturated", "cpuSteady", "p50Steady", "bytesOut", "rssPerTable"];
/** The most that Peril Dice may cost, as a multiple of what a peer does. */
const LIMITS: [figure: string, peer: string, mostRatio: number][] = [
  ["cpuSaturated", "colyseus", 1.7],
  ["cpuSaturated", "boardgameio", 0.4],
  ["cpuSteady", "boardgameio", 0.65],
  ["p50Steady", "boardgameio", 1],
  ["bytesOut", "boardgameio", 0.25],
  ["rssPerTable", "colyseus", 1],
];
/** Long enough for the compiler to finish its work, which is otherwise counted as the server's. */
const WARM_UP_SECONDS = { flatOut: 15, steady: 1.5 };
/** Short, so that a slow period of the machine affects all alike, and nobody is idle for long enough to start pinging. */
const TURN_SECONDS = 0.75;

type Figures = Record<string, number | null | undefined>;

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    runs: { type: "string", default: "3" },
    seconds: { type: "string", default: "4.5" },
    only: { type: "string", default: NAMES.join() },
    kinds: { type: "string", default: "speed,memory" },
  },
});

/** Each contender's cost under a load. They take turns at it. There is none for one that could not finish. */
async function inTurns(drivers: Driver[], load: "flatOut" | "steady"): Promise<(Cost | undefined)[]> {
  const turns = drivers.map((): (Cost | undefined)[] => []);
  for (let played = -WARM_UP_SECONDS[load]; played < Number(flags.seconds); played += TURN_SECONDS) {
    for (const [index, driver] of drivers.entries()) {
      const cost = await driver.play(load, TURN_SECONDS);
      if (played >= 0) turns[index]?.push(cost);
    }
  }
  return turns.map((costs) => (costs.every((cost) => cost !== undefined) ? total(costs) : undefined));
}

async function speedRun(names: string[]): Promise<void> {
  const drivers = names.map((name) => new Driver(name));
  const saturated = await inTurns(drivers, "flatOut");
  const paced = await inTurns(drivers, "steady");
  for (const [index, driver] of drivers.entries()) {
    await driver.stop();
    const [flatOut, steady] = [saturated[index], paced[index]];
    record(driver, {
      cpuSaturated: flatOut?.cpu,
      cpuSteady: steady?.cpu,
      p50Steady: steady?.p50,
      bytesOut: flatOut?.bytes,
    });
  }
}

async function memoryRun(name: string): Promise<void> {
  const driver = new Driver(name);
  record(driver, { rssPerTable: await driver.memoryPerTable() });
  await driver.stop();
}

function record({ name }: Driver, figures: Figures): void {
  trials.get(name)?.push(figures);
  const parts = Object.entries(figures).map(([key, value]) => `${key} ${rounded(value) ?? "did not finish"}`);
  console.error(`${name}: ${parts.join(", ")}`);
}

function rounded(value: number | null | undefined): number | null {
  return typeof value === "number" && Number.isFinite(value) ? Number(value.toPrecision(value < 1000 ? 3 : 4)) : null;
}

const trials = new Map(NAMES.map((name) => [name, [] as Figures[]]));
const names = flags.only.split(",");
if (flags.kinds.includes("speed")) for (let run = 0; run < Number(flags.runs); run++) await speedRun(names);
// Memory takes long to measure, so once will do.
if (flags.kinds.includes("memory")) for (const name of names) await memoryRun(name);

const medians = (runs: Figures[]): Figures =>
  Object.fromEntries(FIGURES.map((figure) => [figure, rounded(median(runs.flatMap((run) => run[figure] ?? [])))]));
const results = Object.fromEntries([...trials].map(([name, runs]) => [name, medians(runs)]));

console.table(results);
for (const [figure, peer, most] of LIMITS) {
  const ratio = rounded((results.peril?.[figure] ?? Number.NaN) / (results[peer]?.[figure] ?? Number.NaN));
  if (ratio !== null)
    console.log(`${figure}: ${ratio} × ${peer}; the limit is ${most}: ${ratio <= most ? "ok" : "OVER"}`);
}
if (flags.json) console.log(JSON.stringify(results));
