import type { FactOf } from "../game/events.ts";
import { openedTable } from "../game/evolve.ts";
import { CLASSIC_RULES, type HouseRules } from "../game/house-rules.ts";
import { prepareOdds } from "../game/odds.ts";
import { commitmentOf } from "../records/dice.ts";
import { Conflict } from "../store/database/database.ts";
import type { Projection } from "../store/logs/projections.ts";
import { newTableCode, tableCodeIn } from "../store/random-keys.ts";
import { Activity } from "./activity.ts";
import { CleanupJob } from "./cleanup-job.ts";
import { ClusterPeers } from "./cluster-peers.ts";
import { HEAD_START, LiveTable, type TableDeps } from "./live/live-table.ts";
import { projectionsFor } from "./live/projections.ts";
import { loadTable } from "./loading.ts";
import { Uptime } from "./uptime.ts";

const SWEEP_EVERY = 1000;
export const TIDY_EVERY = 10_000;
const MOST_WOKEN_AT_ONCE = 500;
export const UNLOAD_AFTER = 60_000;

export interface NewTable {
  name: string;
  ownerId: string;
  rules?: Partial<HouseRules> | undefined;
  practice?: boolean;
}

type Needs = Omit<TableDeps, "uptime" | "peers" | "activity">;

/** Every table on this server: loaded when asked for or overdue, and dropped from memory when idle. */
export class Tables {
  readonly activity = new Activity();
  private readonly loaded = new Map<string, LiveTable>();
  private readonly loading = new Map<string, Promise<LiveTable | undefined>>();
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> = Promise.resolve();
  private tidyAt = 0;
  private closed = false;

  private readonly deps: TableDeps;
  private readonly cleanup: CleanupJob;

  private constructor(deps: Needs) {
    const uptime = new Uptime(deps.store, () => {
      for (const table of this.loaded.values()) table.refresh();
    });
    this.cleanup = new CleanupJob(deps.store, this.loaded, deps.onError);
    this.deps = {
      ...deps,
      uptime,
      activity: this.activity,
      peers: new ClusterPeers(deps.store, this.loaded, deps.onError),
    };
  }

  static async start(deps: Needs): Promise<Tables> {
    prepareOdds();
    const tables = new Tables(deps);
    // A full disk must not stop the server from starting: the sweep tries again.
    await tables.deps.uptime.beat().catch(deps.onError);
    tables.sweepAfter(0);
    return tables;
  }

  /** When downtime last ended. */
  get resumedAt(): number {
    return this.deps.uptime.resumedAt;
  }

  get healthy(): boolean {
    return this.deps.uptime.healthy;
  }

  get loadedCount(): number {
    return this.loaded.size;
  }

  async create(wanted: NewTable): Promise<LiveTable> {
    const { logs, players } = this.deps.store;
    const { name, ownerId, practice = false } = wanted;
    const seed = this.deps.newSeed();
    const at = Date.now();
    const code = newTableCode();
    const rules = { ...CLASSIC_RULES, ...wanted.rules };
    const opened: FactOf<"table_opened"> = {
      type: "table_opened",
      code,
      name,
      ownerId,
      rules,
      commitment: commitmentOf(seed),
    };
    const projections: Projection[] = [
      { kind: "table", name, ownerId, practice, at },
      ...projectionsFor(openedTable({ ...opened, seq: 1, at }), [opened], seed),
    ];
    let stored: string | undefined = code;
    try {
      await logs.append({ code, after: 0, at, facts: [opened], commandKey: null, projections });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      // Either the code was taken, or another request has just made this player's practice table.
      stored = practice ? await players.practiceTableOf(ownerId) : undefined;
    }
    return (await this.open(stored ?? "")) ?? this.create(wanted);
  }

  /** Takes a code in any letter case. The table is current, whichever server wrote last. */
  async open(typed: string): Promise<LiveTable | undefined> {
    const code = tableCodeIn(typed);
    if (code === undefined) return undefined;
    const table = this.loaded.get(code) ?? (await this.load(code));
    if (table) table.usedAt = Date.now();
    if (this.deps.store.shared) await table?.catchUp();
    return table;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.sweeping;
    await this.cleanup.stop();
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.loaded.values()].map((table) => table.close()));
  }

  /** Those who ask at the same time share one load: two copies of a table would disagree. */
  private load(code: string): Promise<LiveTable | undefined> {
    const loading =
      this.loading.get(code) ??
      this.deps.store.lastUsed
        .table(code)
        .then((exists) => (exists ? loadTable(this.deps.store.logs, code) : undefined))
        .then((loaded) => {
          const table = loaded && new LiveTable(loaded, this.deps);
          if (!table) return undefined;
          this.loaded.set(code, table);
          this.deps.peers.askWhoIsAt(code);
          return table;
        })
        .finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  private sweepAfter(delay: number): void {
    if (this.closed) return;
    this.timer = setTimeout(() => {
      this.sweeping = this.sweep()
        .catch(this.deps.onError)
        .finally(() => this.sweepAfter(SWEEP_EVERY));
    }, delay);
  }

  /** This visits every loaded table, so it is done less often than the sweep. */
  private tidy(now: number): void {
    this.tidyAt = now + TIDY_EVERY;
    for (const [code, table] of this.loaded) {
      table.presence.expire(now);
      if (table.subscribers.size > 0 || now - table.usedAt < UNLOAD_AFTER) continue;
      this.loaded.delete(code);
      void table.close();
    }
  }

  /** Waking overdue tables covers a restart, an unloaded table, a failed write and a dead neighbour alike. */
  private async sweep(): Promise<void> {
    const now = Date.now();
    if (now >= this.tidyAt) this.tidy(now);
    const { uptime, peers, store } = this.deps;
    peers.pulse();
    await uptime.beat();
    this.cleanup.runIfDue(now);
    const overdue = await store.logs.dueBy(store.shared ? now - HEAD_START : now, MOST_WOKEN_AT_ONCE);
    await Promise.all(
      overdue.map(async (code) => (await this.open(code))?.wake()).map((woken) => woken.catch(this.deps.onError)),
    );
  }
}
