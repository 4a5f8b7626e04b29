import { setImmediate } from "node:timers/promises";
import { Conflict, type Database, type Statement } from "./database.ts";

interface Write {
  statements: Statement[];
  tableCode: string;
  resolve(): void;
  reject(error: unknown): void;
}

/** After a group of this size, more writes are surely on their way. After a full one, the server has no time to spare. */
const GROUP = { busy: 8, full: 100 };
const GATHER_MS = 5;
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

/** Writes that arrive together share one commit, and so one wait for the disk. */
export class GroupCommit {
  readonly counts = { outcomes: { stored: 0, conflict: 0, failed: 0 }, milliseconds: 0 };
  private waiting: Write[] = [];
  private busy = false;
  private flushing: Promise<void> | undefined;

  constructor(private readonly database: Database) {}

  /** Resolves once the statements are durable. They are stored all together or not at all. */
  write(statements: Statement[], tableCode = ""): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ statements, tableCode, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drained(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      await setImmediate();
      if (this.busy && this.database.kind === "sqlite") await gather();
      // Every server takes its locks in the same order, so no two commits wait for each other.
      const group = this.waiting.sort((a, b) => (a.tableCode < b.tableCode ? -1 : Number(a.tableCode > b.tableCode)));
      this.waiting = [];
      this.busy = group.length >= GROUP.busy && group.length < GROUP.full;
      await this.commit(group);
    }
    this.flushing = undefined;
  }

  private count(outcome: keyof GroupCommit["counts"]["outcomes"], began: number): void {
    this.counts.outcomes[outcome]++;
    this.counts.milliseconds += performance.now() - began;
  }

  private async commit(group: Write[]): Promise<void> {
    const began = performance.now();
    const statements: Statement[] = [];
    for (const write of group) for (const statement of write.statements) statements.push(statement);
    try {
      await this.database.atomically(statements);
      this.count("stored", began);
      for (const write of group) write.resolve();
    } catch (error) {
      this.count(error instanceof Conflict ? "conflict" : "failed", began);
      // A conflict is one write's fault and surely stored nothing. After any other error a retry might store twice.
      if (error instanceof Conflict && group.length > 1) for (const write of group) await this.commit([write]);
      else for (const write of group) write.reject(error);
    }
  }
}

/**
 * Waits for company, as if the disk were slower: like a SQLite commit, it blocks. With a timer the process would wake
 * for each frame meanwhile, and waking costs as much as reading one. A PostgreSQL commit gathers the next by itself.
 */
async function gather(): Promise<void> {
  Atomics.wait(NEVER_WOKEN, 0, 0, GATHER_MS);
  // One turn of the event loop reads what has come, and by the end of the next it has all been decided.
  await setImmediate();
  await setImmediate();
}
