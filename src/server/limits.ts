import { type Refusal, refuse } from "../game/refusal.ts";

interface Rate {
  burst: number;
  perSecond: number;
  message: string;
}

/** A token bucket for each key. Sockets and routes draw on the same ones, which a route plugin could not do. */
export class RateLimit {
  /** When each key's bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private tidyAt = 0;

  constructor(
    private readonly rate: Rate,
    private readonly enforced: boolean,
  ) {}

  take(key: string): Refusal | undefined {
    if (!this.enforced) return undefined;
    const now = Date.now();
    if (now >= this.tidyAt) this.tidy(now);
    const cost = 1000 / this.rate.perSecond;
    const fullAt = Math.max(this.fullAt.get(key) ?? 0, now) + cost;
    if (fullAt - now > this.rate.burst * cost) return refuse("rate_limited", this.rate.message);
    this.fullAt.set(key, fullAt);
    return undefined;
  }

  private tidy(now: number): void {
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key);
    this.tidyAt = now + 60_000;
  }
}

export interface Limits {
  commands: RateLimit;
}

export function createLimits(enforced: boolean): Limits {
  return {
    commands: new RateLimit({ burst: 100, perSecond: 10, message: "That is too fast. Wait a moment." }, enforced),
  };
}
