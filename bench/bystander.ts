import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "./loads.ts";

/** In milliseconds, from sending a command until all four players have it. */
export interface Waits {
  median: number;
  worst: number;
  commands: number;
}

/** Four players at a table of their own. They have a process to themselves, so that a load's client cannot slow them. */
export class Bystander {
  private constructor(private readonly child: ChildProcess) {}

  static async use<Result>(port: number, run: (bystander: Bystander) => Promise<Result>): Promise<Result> {
    const child = fork(new URL("bystander-process.ts", import.meta.url), [String(port)]);
    try {
      const bystander = new Bystander(child);
      await bystander.answer();
      return await run(bystander);
    } finally {
      child.kill();
    }
  }

  quiet(seconds = 3): Promise<Waits> {
    return this.during(() => sleep(seconds * 1000));
  }

  /** Plays for as long as `load` takes. */
  async during(load: () => Promise<unknown>): Promise<Waits> {
    this.child.send("play");
    await load();
    this.child.send("rest");
    const times = await this.answer();
    return { median: median(times), worst: Math.max(...times), commands: times.length };
  }

  private async answer(): Promise<number[]> {
    const [times] = await once(this.child, "message", { signal: AbortSignal.timeout(60_000) });
    return times;
  }
}

export function compareWaits(loaded: Waits, quiet: Waits): string {
  const ratio = (loaded.median / quiet.median).toFixed(1);
  return `median ${loaded.median.toFixed(1)} ms (${ratio} × quiet), worst ${loaded.worst.toFixed(0)} ms (quiet ${quiet.worst.toFixed(0)} ms)`;
}
