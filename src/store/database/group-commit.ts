import { setImmediate, setTimeout } from "node:timers/promises";
import { Conflict, type Database, type Statement } from "./database.ts";

interface Write {
  statements: Statement[];
  lockOrder: string;
  resolve(): void;
  reject(error: unknown): void;
}

/** After a commit of this many writes the server is busy, and the next waits a moment so that more can share it. */
const BUSY_WRITES = 8;
const BUSY_DELAY = 5;

/** Writes that arrive together share one commit, and so one wait for the disk. */
export class GroupCommit {
  readonly counts = { outcomes: { stored: 0, conflict: 0, failed: 0 }, milliseconds: 0 };
  private waiting: Write[] = [];
  private busy = false;
  private flushing: Promise<void> | undefined;

  constructor(private readonly database: Database) {}

  /**
   * Resolves once the statements are durable. They are stored all together or not at all. `lockOrder` is the key of the
   * row that they chiefly lock, such as a table's code.
   */
  write(statements: Statement[], lockOrder = ""): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ statements, lockOrder, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drained(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // Lets the other requests that have already arrived add their writes.
      await (this.busy ? setTimeout(BUSY_DELAY) : setImmediate());
      // Every server takes its locks in the same order, so no two commits wait for each other.
      const group = this.waiting.sort((a, b) => (a.lockOrder < b.lockOrder ? -1 : Number(a.lockOrder > b.lockOrder)));
      this.waiting = [];
      // With PostgreSQL, writes gather anyway while the last commit is on its way.
      this.busy = this.database.kind === "sqlite" && group.length >= BUSY_WRITES;
      await this.commit(group);
    }
    this.flushing = undefined;
  }

  private async commit(group: Write[]): Promise<void> {
    const began = performance.now();
    try {
      await this.database.atomically(group.flatMap(({ statements }) => statements));
      this.count("stored", began);
      for (const write of group) write.resolve();
    } catch (error) {
      this.count(error instanceof Conflict ? "conflict" : "failed", began);
      // A conflict is one write's fault and surely stored nothing. After any other error a retry might store twice.
      if (error instanceof Conflict && group.length > 1) await this.commitInHalves(group);
      else for (const write of group) write.reject(error);
    }
  }

  private async commitInHalves(group: Write[]): Promise<void> {
    const half = Math.ceil(group.length / 2);
    await this.commit(group.slice(0, half));
    await this.commit(group.slice(half));
  }

  private count(result: keyof GroupCommit["counts"]["outcomes"], began: number): void {
    this.counts.outcomes[result]++;
    this.counts.milliseconds += performance.now() - began;
  }
}
