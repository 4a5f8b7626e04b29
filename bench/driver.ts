import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { DriverRequest } from "./driver-process.ts";
import type { Cost } from "./loads.ts";

const REQUEST_TIMEOUT = 120_000;

/** Runs one contender's clients and server in child processes. After a crash or a timeout, every answer is undefined. */
export class Driver {
  private readonly child: ChildProcess;
  private readonly exited: Promise<[]>;

  constructor(readonly name: string) {
    this.child = fork(new URL("driver-process.ts", import.meta.url), [name]);
    this.exited = once(this.child, "exit").then(() => []);
  }

  play(load: "flatOut" | "steady", seconds: number): Promise<Cost | undefined> {
    return this.ask({ do: load, seconds });
  }

  memoryPerTable(): Promise<number | undefined> {
    return this.ask({ do: "memoryPerTable" });
  }

  async stop(): Promise<void> {
    await this.ask({ do: "stop" });
  }

  private async ask<Answer>(request: DriverRequest): Promise<Answer | undefined> {
    if (!this.child.connected) return undefined;
    const timeout = setTimeout(() => this.child.kill(), REQUEST_TIMEOUT);
    this.child.send(request);
    const [answer] = await Promise.race([once(this.child, "message"), this.exited]);
    clearTimeout(timeout);
    return answer;
  }
}
