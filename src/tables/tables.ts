import { prepareOdds } from "../game/odds.ts";
import type { Profile } from "../game/table.ts";
import type { Reaction } from "../protocol/reactions.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { MemoryStats } from "../protocol/schemas/service.ts";
import { parseCode } from "../store/random-keys.ts";
import { CleanupJob } from "./cleanup-job.ts";
import { ClusterPeers } from "./cluster-peers.ts";
import { type DisconnectReason, disconnectHere } from "./live/connections.ts";
import { HEAD_START, LiveTable, type TableCounts, type TableDeps } from "./live/live-table.ts";
import { TableLog } from "./live/table-log.ts";
import { type NewTable, storeNewTable } from "./new-table.ts";
import { RemovalJob } from "./removal-job.ts";
import { showRenamedRows } from "./renamed-rows.ts";
import { Sweeper } from "./sweeper.ts";
import { Uptime } from "./uptime.ts";

export const IDLE_CHECK_EVERY = 10_000;
const MOST_WOKEN_AT_ONCE = 500;
export const UNLOAD_AFTER = 60_000;
/** At most, between two servers. */
const CLOCKS_DIFFER_BY = 60_000;

interface TablesOptions extends Pick<TableDeps, "store" | "limitCommand" | "storage" | "onError"> {
  newSeed(): string;
}

/** Every table on this server: loaded when asked for or overdue, and dropped from memory when idle. */
export class Tables {
  readonly counts: TableCounts = { commands: { accepted: 0, refused: 0, failed: 0 }, gamesFinished: 0 };
  readonly removals: RemovalJob;
  readonly sweeper: Sweeper;
  /** Told who reserved the seats, when a write of this server ends their game. */
  onReservedGameOver: TableDeps["onReservedGameOver"] = () => {};
  private readonly loaded = new Map<string, LiveTable>();
  private readonly loading = new Map<string, Promise<LiveTable | undefined>>();
  private readonly uptime: Uptime;
  private readonly peers: ClusterPeers;
  private readonly cleanup: CleanupJob;
  private nextIdleCheck = 0;
  private closuresReadAt = Date.now();

  private constructor(private readonly options: TablesOptions) {
    const { store, onError } = options;
    this.uptime = new Uptime(store, () => {
      for (const table of this.loaded.values()) table.refresh();
    });
    this.peers = new ClusterPeers(store, this.loaded, onError);
    this.removals = new RemovalJob(store, this, onError);
    this.cleanup = new CleanupJob(store, this.loaded, onError);
    this.sweeper = new Sweeper(() => this.sweep(), onError);
  }

  static async start(options: TablesOptions): Promise<Tables> {
    prepareOdds();
    const tables = new Tables(options);
    // A full disk must not stop the server from starting: the sweep tries again.
    await tables.uptime.beat().catch(options.onError);
    tables.sweeper.start();
    return tables;
  }

  /** When downtime last ended. */
  get resumedAt(): number {
    return this.uptime.resumedAt;
  }

  get healthy(): boolean {
    return this.uptime.healthy;
  }

  get loadedCount(): number {
    return this.loaded.size;
  }

  async create(wanted: NewTable): Promise<LiveTable> {
    const code = await storeNewTable(this.options.store, wanted, this.options.newSeed());
    return (await this.open(code ?? "")) ?? this.create(wanted);
  }

  /** Takes a code in any letter case. The table is current, whichever server wrote last. */
  async open(typed: string): Promise<LiveTable | undefined> {
    const code = parseCode(typed);
    if (code === undefined) return undefined;
    const table = this.loaded.get(code) ?? (await this.load(code));
    if (table) table.usedAt = performance.now();
    if (this.options.store.shared) await table?.catchUp();
    return table;
  }

  /** The table if it is loaded. Another server may have written since. */
  inMemory(typed: string): LiveTable | undefined {
    return this.loaded.get(parseCode(typed) ?? "");
  }

  /** Also gives a table that the operator has closed, as a copy of its own whose clocks do not run. */
  async openEvenIfClosed(code: string): Promise<LiveTable | undefined> {
    const open = await this.open(code);
    if (open || !(await this.isClosed(code))) return open;
    const closed = await this.fromStore(code);
    await closed?.close();
    return closed;
  }

  async isClosed(typed: string): Promise<boolean> {
    const code = parseCode(typed);
    return code !== undefined && this.options.store.moderation.isClosed(code);
  }

  /** Drops from memory the tables that the operator has closed lately, on whichever server. */
  async dropClosedTables(): Promise<void> {
    const now = Date.now();
    for (const code of await this.options.store.moderation.closedSince(this.closuresReadAt - CLOCKS_DIFFER_BY)) {
      const table = this.loaded.get(code) ?? (await this.loading.get(code));
      if (!table) continue;
      await disconnectHere(this.loaded, "table_closed", code);
      this.loaded.delete(code);
      await table.markDeleted();
    }
    this.closuresReadAt = now;
  }

  /** `save` stores a new name or picture, which then shows at the player's tables. It is all limited as one command. */
  async changeProfile<Changed extends Profile>(
    playerId: string,
    save: () => Promise<Changed>,
  ): Promise<Changed | Refusal> {
    const refusal = this.options.limitCommand(playerId);
    if (refusal) return refusal;
    const { store } = this.options;
    const before = await store.players.withId(playerId);
    const player = await save();
    const codes = await store.players.tablesShowing(playerId);
    // One at a time, so that others' requests run in between. A table that they have just left refuses, harmlessly.
    for (const code of codes) await (await this.open(code))?.showProfile(player);
    // Leaderboards show no pictures.
    if (player.name !== before?.name) {
      this.peers.sendRename(playerId);
      await showRenamedRows(store, this.loaded, playerId);
    }
    return player;
  }

  showReaction(table: LiveTable, reaction: Reaction): void {
    table.subscribers.reactions.publish(reaction);
    this.peers.sendReaction(table.state.code, reaction);
  }

  /** Ends the sockets and waiting requests of a player, or of a table, on every server. */
  disconnect(reason: DisconnectReason, subject: string): Promise<void> {
    this.peers.sendDisconnect(reason, subject);
    return disconnectHere(this.loaded, reason, subject);
  }

  memoryStats(table: LiveTable): MemoryStats {
    const { rss, heapUsed, heapTotal } = process.memoryUsage();
    const uptimeSeconds = Math.round(process.uptime());
    return {
      table: table.memory(),
      process: { rss, heapUsed, heapTotal, loadedTables: this.loadedCount, uptimeSeconds },
    };
  }

  async close(): Promise<void> {
    await this.sweeper.stop();
    await this.removals.stop();
    await this.cleanup.stop();
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.loaded.values()].map((table) => table.close()));
  }

  /** Those who ask at the same time share one load: two copies of a table would disagree. */
  private load(code: string): Promise<LiveTable | undefined> {
    const loading = this.loading.get(code) ?? this.read(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  private async read(code: string): Promise<LiveTable | undefined> {
    const table = (await this.isClosed(code)) ? undefined : await this.fromStore(code);
    if (!table) return undefined;
    this.loaded.set(code, table);
    this.peers.askWhoIsAt(code);
    return table;
  }

  private async fromStore(code: string): Promise<LiveTable | undefined> {
    const { options, uptime, counts, peers } = this;
    const { store, newSeed } = options;
    const log = (await store.lastUsed.table(code)) && (await TableLog.load(store, code, newSeed));
    if (!log) return undefined;
    const onPresence = peers.sendPresence.bind(peers);
    const onReservedGameOver = (reservedBy: string): void => this.onReservedGameOver(reservedBy);
    return new LiveTable(log, { ...options, uptime, counts, onPresence, onReservedGameOver });
  }

  /** Waking overdue tables covers a restart, an unloaded table, a failed write and a dead peer alike. */
  private async sweep(): Promise<void> {
    const { store, onError } = this.options;
    const now = Date.now();
    this.unloadIdleTables();
    this.peers.heartbeat();
    await this.uptime.beat();
    if (store.shared) await this.dropClosedTables();
    this.removals.resume();
    void this.cleanup.runIfDue(now);
    store.leaderboards.backlog.clear().catch(onError);
    const overdue = await store.logs.dueBy(store.shared ? now - HEAD_START : now, MOST_WOKEN_AT_ONCE);
    const wake = async (code: string): Promise<void> => (await this.open(code))?.wake();
    await Promise.all(overdue.map((code) => wake(code).catch(onError)));
  }

  /** This looks at every loaded table, so most sweeps skip it. */
  private unloadIdleTables(): void {
    const now = performance.now();
    if (now < this.nextIdleCheck) return;
    this.nextIdleCheck = now + IDLE_CHECK_EVERY;
    for (const [code, table] of this.loaded) {
      table.presence.expire();
      if (!table.idle || now - table.usedAt < UNLOAD_AFTER) continue;
      this.loaded.delete(code);
      void table.close();
    }
  }
}
