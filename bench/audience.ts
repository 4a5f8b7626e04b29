import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { AudienceOrder, Traffic } from "./audience-process.ts";
import { type Credentials, post } from "./contenders/peril.ts";

/** One watcher in this many has a name, and so a token for the server to look up. */
const NAMED_ONE_IN = 3;
const GIVE_UP_MS = 60_000;

/** Table pages that only watch, ten to an address. They have a process to themselves. */
export class Audience {
  private constructor(private readonly child: ChildProcess) {}

  static async use<Result>(
    { port, code, size }: { port: number; code: string; size: number },
    run: (audience: Audience) => Promise<Result>,
  ): Promise<Result> {
    const watchers: (Credentials | null)[] = [];
    while (watchers.length < size) {
      const batch = Array.from({ length: Math.min(150, size - watchers.length) }, (_, index) =>
        index % NAMED_ONE_IN
          ? null
          : post<Credentials>(port, "players", { name: "Watcher" }, undefined, watchers.length),
      );
      watchers.push(...(await Promise.all(batch)));
    }
    const child = fork(new URL("audience-process.ts", import.meta.url), [String(port), code]);
    try {
      const audience = new Audience(child);
      await audience.order({ open: watchers });
      return await run(audience);
    } finally {
      child.kill();
    }
  }

  /** Waits until every page is on a WebSocket and has the log up to `seq`, which must be an event with a line. */
  settled(seq: number): Promise<Traffic> {
    return this.order({ settleAt: seq });
  }

  private async order(order: AudienceOrder): Promise<Traffic> {
    this.child.send(order);
    const [traffic] = await once(this.child, "message", { signal: AbortSignal.timeout(GIVE_UP_MS) });
    return traffic;
  }
}
