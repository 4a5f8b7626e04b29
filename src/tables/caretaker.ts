import type { Store } from "../store/store.ts";
import { TOUCH_EVERY } from "../store/touches.ts";
import type { LiveTable } from "./live-table.ts";

export const UNPLAYED_KEPT_FOR = 30 * 24 * 60 * 60_000;
export const ROUND_EVERY = 60 * 60_000;
/** A batch shares its commit with play, so it is small. */
const BATCH = 10;

/** Goes round once an hour, and sweeps away the tables and players that never played. */
export class Caretaker {
  private nextAt = Date.now() + ROUND_EVERY;
  private round: Promise<void> | undefined;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly loaded: Map<string, LiveTable>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Starts a round if one is due. Nothing waits for it. */
  nudge(now: number): void {
    if (now < this.nextAt || this.round) return;
    this.nextAt = now + ROUND_EVERY;
    this.round = this.goRound(now)
      .catch(this.onError)
      .finally(() => {
        this.round = undefined;
      });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.round;
  }

  private async goRound(now: number): Promise<void> {
    const held = [...this.loaded.values()];
    while (held.length > 0 && !this.stopped) {
      await Promise.all(held.splice(0, BATCH).map((table) => this.vouchFor(table)));
      // SQLite answers at once, so without this nothing else would get a turn.
      await new Promise((resolve) => setImmediate(resolve));
    }
    // The last use may be later than the last note of one.
    const cutoff = now - UNPLAYED_KEPT_FOR - TOUCH_EVERY;
    for (const what of ["tables", "players"] as const) {
      let found = BATCH;
      while (found === BATCH && !this.stopped) found = await this.store.leftovers.sweep(what, cutoff, BATCH);
    }
  }

  /** Tells every server that this table is in use. If this one was cut off for so long that it is gone, lets it go. */
  private async vouchFor(table: LiveTable): Promise<void> {
    const { touches, leftovers } = this.store;
    const { code } = table.state;
    if (await touches.table(code)) {
      await Promise.all([...table.presence.playersHere()].map((id) => touches.player(id)));
      return;
    }
    await table.retire();
    await leftovers.clearOrphans(code);
    this.loaded.delete(code);
  }
}
