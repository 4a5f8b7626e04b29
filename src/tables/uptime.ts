import type { Store } from "../store/store.ts";

/** A few missed beats. Anything longer with no server alive is downtime. */
const LONGEST_SILENCE = 3000;

/** Knows when downtime last ended, so that turn clocks can restart from then. */
export class Uptime {
  resumedAt = 0;
  private beatAt = 0;
  private interrupted: boolean;
  private beating: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly onResumed: () => void,
  ) {
    // A server that has its database to itself knows that nobody could play before it started.
    this.interrupted = !store.shared;
  }

  /** False from a failed write until the database takes one again. */
  get healthy(): boolean {
    return !this.interrupted && Math.abs(Date.now() - this.beatAt) <= LONGEST_SILENCE;
  }

  /** A player's move could not be stored, which is downtime however short. */
  interrupt(): void {
    this.interrupted = true;
  }

  /** Makes sure that `resumedAt` is current, as it must be before anyone is timed out. */
  async confirm(): Promise<void> {
    if (!this.healthy) await this.beat();
  }

  beat(): Promise<void> {
    this.beating ??= this.writeBeat().finally(() => {
      this.beating = undefined;
    });
    return this.beating;
  }

  private async writeBeat(): Promise<void> {
    const now = Date.now();
    const { interrupted } = this;
    const resumedAt = await this.store.heartbeat.beat(now, interrupted ? -1 : LONGEST_SILENCE);
    if (interrupted) this.interrupted = false;
    this.beatAt = now;
    if (resumedAt === this.resumedAt) return;
    this.resumedAt = resumedAt;
    this.onResumed();
  }
}
