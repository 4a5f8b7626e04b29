import type { Refusal } from "../../protocol/refusal.ts";

export const MAX_KEYS = 50_000;

/** A token bucket for each key. Sockets and routes draw on the same ones, which a route plugin could not do. */
export class RateLimit {
  /** When each key's bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private pruneAt = 0;

  constructor(
    private readonly burst: number,
    private readonly perMinute: number,
    readonly refusal: Refusal,
  ) {}

  take(key: string, amount = 1): Refusal | undefined {
    if (this.isSpent(key, amount)) return this.refusal;
    this.spend(key, amount);
    return undefined;
  }

  /** Whether `take` would refuse. */
  isSpent(key: string, amount = 1): boolean {
    return this.waitFor(key, amount) > 0;
  }

  /** The milliseconds until `take` would not refuse. */
  waitFor(key: string, amount = 1): number {
    const untilFull = Math.max(0, (this.fullAt.get(key) ?? 0) - monotonicNow());
    return Math.max(0, untilFull - this.timeToEarn(this.burst - amount));
  }

  /** For a cost that is known only afterwards. It may leave the key in debt. */
  spend(key: string, amount: number): void {
    const now = monotonicNow();
    if (now >= this.pruneAt || this.fullAt.size >= MAX_KEYS) this.prune(now);
    this.fullAt.set(key, Math.max(this.fullAt.get(key) ?? 0, now) + this.timeToEarn(amount));
  }

  private timeToEarn(amount: number): number {
    return (amount * 60_000) / this.perMinute;
  }

  /** Drops full buckets, and the oldest when there are too many, so that a new key is never refused for lack of room. */
  private prune(now: number): void {
    for (const [key, fullAt] of this.fullAt) {
      if (fullAt <= now || this.fullAt.size > MAX_KEYS * 0.8) this.fullAt.delete(key);
    }
    this.pruneAt = now + 60_000;
  }
}

/** Setting the system's clock does not move it. Whole milliseconds keep a bucket's sums exact. */
function monotonicNow(): number {
  return Math.floor(performance.now());
}
