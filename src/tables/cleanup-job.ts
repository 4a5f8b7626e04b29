import { UNUSED_DAYS } from "../protocol/retention.ts";
import type { Store } from "../store/store.ts";
import { LAST_USED_PRECISION } from "../store/upkeep/last-used.ts";
import type { LiveTable } from "./live/live-table.ts";

const UNPLAYED_KEPT_FOR = UNUSED_DAYS * 24 * 60 * 60_000;
export const CLEANUP_EVERY = 60 * 60_000;
/** A batch shares its commit with play, so it is small. */
const BATCH = 10;

/** Once an hour, deletes whatever never played and has long been unused, with old reports and expired invites. */
export class CleanupJob {
  private nextAt = Date.now() + CLEANUP_EVERY;
  private running: Promise<void> | undefined;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly loaded: Map<string, LiveTable>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Never rejects. */
  async runIfDue(now: number): Promise<void> {
    if (now < this.nextAt || this.running) return;
    this.nextAt = now + CLEANUP_EVERY;
    this.running = this.run(now).catch(this.onError);
    await this.running;
    this.running = undefined;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.running;
  }

  async run(now: number): Promise<void> {
    const held = [...this.loaded.values()];
    while (held.length > 0 && !this.stopped) {
      await Promise.all(held.splice(0, BATCH).map((table) => this.markInUse(table)));
      // SQLite answers at once, so without this the loop would block every other request.
      await new Promise((resolve) => setImmediate(resolve));
    }
    // Use is stored only so often, so the last use may be later than the stored time.
    const cutoff = now - UNPLAYED_KEPT_FOR - LAST_USED_PRECISION;
    const { unusedRows, moderation } = this.store;
    // Each of these may be all that keeps one of the next.
    await this.inBatches(() => unusedRows.deleteForgottenNights(cutoff, BATCH));
    for (const what of ["clubs", "tables", "players"] as const) {
      await this.inBatches(() => unusedRows.deleteUnused(what, cutoff, BATCH));
    }
    await unusedRows.deleteExpiredInvites(now);
    await moderation.reports.removeOld(now);
  }

  private async inBatches(deleteBatch: () => Promise<number>): Promise<void> {
    while (!this.stopped && (await deleteBatch()) === BATCH);
  }

  /** If this server was cut off for so long that another has deleted the table, it drops its own copy. */
  private async markInUse(table: LiveTable): Promise<void> {
    const { lastUsed, unusedRows } = this.store;
    const { code } = table.state;
    if (await lastUsed.table(code)) {
      await Promise.all([...table.presence.playersHere()].map((id) => lastUsed.player(id)));
      return;
    }
    await table.markDeleted();
    await unusedRows.clearOrphans(code);
    this.loaded.delete(code);
  }
}
