import type { Refusal } from "../../protocol/refusal.ts";
import { refuseInWords } from "../../protocol/refusal.ts";

interface Rate {
  burst: number;
  perSecond: number;
  message: string;
}

export const MOST_KEYS = 50_000;

/** A token bucket for each key. Sockets and routes draw on the same ones, which a route plugin could not do. */
export class RateLimit {
  /** When each key's bucket will be full again. */
  private readonly fullAt = new Map<string, number>();
  private tidyAt = 0;
  readonly refusal: Refusal;

  constructor(
    private readonly rate: Rate,
    private readonly enforced: boolean,
  ) {
    this.refusal = refuseInWords("rate_limited", rate.message);
  }

  take(key: string): Refusal | undefined {
    if (!this.enforced) return undefined;
    const now = Date.now();
    if (now >= this.tidyAt || this.fullAt.size >= MOST_KEYS) this.tidy(now);
    const fullAt = this.afterOneMore(key, now);
    if (fullAt === undefined) return this.refusal;
    this.fullAt.set(key, fullAt);
    return undefined;
  }

  /** Whether `take` would refuseInWords. */
  isSpent(key: string): boolean {
    return this.afterOneMore(key, Date.now()) === undefined;
  }

  private afterOneMore(key: string, now: number): number | undefined {
    const cost = 1000 / this.rate.perSecond;
    const fullAt = Math.max(this.fullAt.get(key) ?? 0, now) + cost;
    return fullAt - now > this.rate.burst * cost ? undefined : fullAt;
  }

  /** When there are too many keys the oldest are forgiven, so that a newcomer never pays for a crowd. */
  private tidy(now: number): void {
    for (const [key, fullAt] of this.fullAt) {
      if (fullAt <= now || this.fullAt.size > MOST_KEYS * 0.8) this.fullAt.delete(key);
    }
    this.tidyAt = now + 60_000;
  }
}

/** How many of something each key holds at once. A key that holds none takes no memory. */
export class CountLimit {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly most: number,
    private readonly message: string,
  ) {}

  take(key: string): Refusal | undefined {
    const held = this.held.get(key) ?? 0;
    if (held >= this.most) return refuseInWords("rate_limited", this.message);
    this.held.set(key, held + 1);
    return undefined;
  }

  release(key: string): void {
    const held = this.held.get(key) ?? 0;
    if (held > 1) this.held.set(key, held - 1);
    else this.held.delete(key);
  }
}

/** Commands are counted by player, chatter by socket, and the rest by address. */
export interface Limits {
  commands: RateLimit;
  /** Frames that are not a player's commands, between two checks of a socket's pulse. */
  chatter: number;
  sockets: CountLimit;
  waiting: CountLimit;
  newPlayers: RateLimit;
  newTables: RateLimit;
  wrongCodes: RateLimit;
  wrongLinks: RateLimit;
  imports: RateLimit;
  exports: RateLimit;
  pictureUploads: RateLimit;
  pictureDownloads: RateLimit;
}

export const TOO_FAST = "That is too fast. Wait a moment.";

export function createLimits(enforced: boolean): Limits {
  const most = (count: number): number => (enforced ? count : Number.POSITIVE_INFINITY);
  const atOnce = (count: number, what: string): CountLimit =>
    new CountLimit(most(count), `Your network has too many ${what}. Close some and try again.`);
  const rate = (burst: number, perMinute: number, what: string): RateLimit =>
    new RateLimit(
      { burst, perSecond: perMinute / 60, message: `Too many ${what} have come from your network. Wait a minute.` },
      enforced,
    );
  return {
    commands: new RateLimit({ burst: 100, perSecond: 10, message: TOO_FAST }, enforced),
    chatter: most(200),
    sockets: atOnce(400, "connections open"),
    waiting: atOnce(300, "requests waiting"),
    newPlayers: rate(400, 12, "new players"),
    newTables: rate(300, 6, "new tables"),
    wrongCodes: rate(120, 6, "wrong table codes"),
    wrongLinks: rate(60, 6, "wrong sign-in links"),
    imports: rate(60, 6, "imports"),
    exports: rate(100, 30, "exports"),
    pictureUploads: rate(120, 30, "new pictures"),
    pictureDownloads: rate(2000, 1200, "requests for pictures"),
  };
}
