import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Cost } from "./loads.ts";
import type { Order } from "./trial.ts";

const LONGEST_ORDER = 120_000;

/** A contender's server and clients, running until stopped. One that cannot finish gives no more answers. */
export class Entrant {
  private readonly child: ChildProcess;
  private readonly exited: Promise<[]>;

  constructor(readonly name: string) {
    this.child = fork(new URL("trial.ts", import.meta.url), [name]);
    this.exited = once(this.child, "exit").then(() => []);
  }

  play(load: "flatOut" | "steady", seconds: number): Promise<Cost | undefined> {
    return this.ask({ do: load, seconds });
  }

  weigh(): Promise<number | undefined> {
    return this.ask({ do: "weigh" });
  }

  async stop(): Promise<void> {
    await this.ask({ do: "stop" });
  }

  private async ask<Answer>(order: Order): Promise<Answer | undefined> {
    if (!this.child.connected) return undefined;
    const impatience = setTimeout(() => this.child.kill(), LONGEST_ORDER);
    this.child.send(order);
    const [answer] = await Promise.race([once(this.child, "message"), this.exited]);
    clearTimeout(impatience);
    return answer;
  }
}
