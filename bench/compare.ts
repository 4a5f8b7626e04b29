import { parseArgs } from "node:util";
import { Entrant } from "./entrant.ts";
import { type Cost, median, total } from "./loads.ts";

const NAMES = ["peril", "boardgameio", "colyseus", "ws"];
const FIGURES = ["cpuSaturated", "cpuSteady", "p50Steady", "bytesOut", "rssPerTable"];
const TARGETS: [figure: string, peer: string, mostRatio: number][] = [
  ["cpuSaturated", "colyseus", 1],
  ["cpuSaturated", "boardgameio", 0.25],
  ["cpuSteady", "boardgameio", 0.6],
  ["p50Steady", "boardgameio", 1],
  ["bytesOut", "boardgameio", 0.25],
  ["rssPerTable", "colyseus", 0.75],
];
/** Long enough for the compiler to finish its work, which is otherwise counted as the server's. */
const WARM_UP_SECONDS = { flatOut: 15, steady: 1.5 };
/** Short, so that the machine's slow spells fall on all alike, and nobody is idle for long enough to start pinging. */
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

/** Each entrant's cost under a load, which they take turns at. There is none for one that could not finish. */
async function inTurns(entrants: Entrant[], load: "flatOut" | "steady"): Promise<(Cost | undefined)[]> {
  const turns = entrants.map((): (Cost | undefined)[] => []);
  for (let played = -WARM_UP_SECONDS[load]; played < Number(flags.seconds); played += TURN_SECONDS) {
    for (const [index, entrant] of entrants.entries()) {
      const cost = await entrant.play(load, TURN_SECONDS);
      if (played >= 0) turns[index]?.push(cost);
    }
  }
  return turns.map((costs) => (costs.every((cost) => cost !== undefined) ? total(costs) : undefined));
}

async function speedRun(names: string[]): Promise<void> {
  const entrants = names.map((name) => new Entrant(name));
  const saturated = await inTurns(entrants, "flatOut");
  const paced = await inTurns(entrants, "steady");
  for (const [index, entrant] of entrants.entries()) {
    await entrant.stop();
    const [flatOut, steady] = [saturated[index], paced[index]];
    record(entrant, {
      cpuSaturated: flatOut?.cpu,
      cpuSteady: steady?.cpu,
      p50Steady: steady?.p50,
      bytesOut: flatOut?.bytes,
    });
  }
}

async function memoryRun(name: string): Promise<void> {
  const entrant = new Entrant(name);
  record(entrant, { rssPerTable: await entrant.weigh() });
  await entrant.stop();
}

function record({ name }: Entrant, figures: Figures): void {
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
// Memory is slow to weigh and far from its target, so once will do.
if (flags.kinds.includes("memory")) for (const name of names) await memoryRun(name);

const medians = (runs: Figures[]): Figures =>
  Object.fromEntries(FIGURES.map((figure) => [figure, rounded(median(runs.flatMap((run) => run[figure] ?? [])))]));
const results = Object.fromEntries([...trials].map(([name, runs]) => [name, medians(runs)]));

console.table(results);
for (const [figure, peer, most] of TARGETS) {
  const ratio = rounded((results.peril?.[figure] ?? Number.NaN) / (results[peer]?.[figure] ?? Number.NaN));
  if (ratio !== null)
    console.log(`${figure}: ${ratio} × ${peer}; the target is ${most}: ${ratio <= most ? "met" : "MISSED"}`);
}
if (flags.json) console.log(JSON.stringify(results));
