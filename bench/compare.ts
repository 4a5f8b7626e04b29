import { fork } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { median } from "./loads.ts";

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
const LONGEST_TRIAL = 120_000;

type Figures = Record<string, number | null>;

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    runs: { type: "string", default: "3" },
    seconds: { type: "string", default: "4" },
    only: { type: "string", default: NAMES.join() },
    kinds: { type: "string", default: "speed,memory" },
  },
});

/** Empty if the contender could not finish. */
async function trial(name: string, kind: string): Promise<Figures> {
  let figures: Figures = {};
  const child = fork(new URL("trial.ts", import.meta.url), [name, kind, flags.seconds], { timeout: LONGEST_TRIAL });
  child.on("message", (message: Figures) => {
    figures = message;
  });
  await once(child, "exit");
  console.error(
    `${name}, ${kind}: ${
      Object.entries(figures)
        .map(([key, value]) => `${key} ${rounded(value)}`)
        .join(", ") || "did not finish"
    }`,
  );
  return figures;
}

function rounded(value: number | null | undefined): number | null {
  return typeof value === "number" && Number.isFinite(value) ? Number(value.toPrecision(value < 1000 ? 3 : 4)) : null;
}

const trials = new Map(NAMES.map((name) => [name, [] as Figures[]]));
for (const kind of flags.kinds.split(",")) {
  // Contenders take turns, so that a slow minute on the machine falls on all of them. Memory hardly varies.
  for (let run = 0; run < (kind === "memory" ? 1 : Number(flags.runs)); run++) {
    for (const name of flags.only.split(",")) trials.get(name)?.push(await trial(name, kind));
  }
}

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
