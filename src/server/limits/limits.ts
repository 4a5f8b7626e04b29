import type { FastifyRequest } from "fastify";
import { reactionRefusals } from "../../messages/en/reaction-refusals.ts";
import { serverRefusals } from "../../messages/en/server-refusals.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { clientAddressOf } from "../addresses.ts";
import { throwIfRefused } from "../http/refusals.ts";

export const MAX_KEYS = 50_000;

const refuse = refusalsFrom({ ...serverRefusals, ...reactionRefusals });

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

  take(key: string): Refusal | undefined {
    const now = monotonicNow();
    if (now >= this.pruneAt || this.fullAt.size >= MAX_KEYS) this.prune(now);
    const fullAt = this.fullAtAfterTaking(key, now);
    if (fullAt === undefined) return this.refusal;
    this.fullAt.set(key, fullAt);
    return undefined;
  }

  /** Whether `take` would refuse. */
  isSpent(key: string): boolean {
    return this.fullAtAfterTaking(key, monotonicNow()) === undefined;
  }

  private fullAtAfterTaking(key: string, now: number): number | undefined {
    const cost = 60_000 / this.perMinute;
    const fullAt = Math.max(this.fullAt.get(key) ?? 0, now) + cost;
    return fullAt - now > this.burst * cost ? undefined : fullAt;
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

/** How many of something each key holds at once. A key that holds none takes no memory. */
class CountLimit {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly max: number,
    private readonly refusal: Refusal,
  ) {}

  take(key: string): Refusal | undefined {
    const held = this.held.get(key) ?? 0;
    if (held >= this.max) return this.refusal;
    this.held.set(key, held + 1);
    return undefined;
  }

  release(key: string): void {
    const held = this.held.get(key) ?? 0;
    if (held > 1) this.held.set(key, held - 1);
    else this.held.delete(key);
  }
}

/** Each is a burst, then so many a minute. They are counted by address, unless a comment says otherwise. */
const RATES = {
  /** By player. */
  commands: [100, 600, "too_many_commands"],
  /** By player. */
  reactions: [5, 60, "too_many_reactions"],
  /** By table. */
  seatedReactions: [20, 240, "too_many_table_reactions"],
  /** By table. */
  watcherReactions: [10, 120, "too_many_table_reactions"],
  newPlayers: [400, 12, "too_many_new_players"],
  newTables: [300, 6, "too_many_new_tables"],
  wrongCodes: [120, 6, "too_many_wrong_codes"],
  wrongLinks: [60, 6, "too_many_wrong_links"],
  imports: [60, 6, "too_many_imports"],
  exports: [100, 30, "too_many_exports"],
  pictureUploads: [120, 30, "too_many_picture_uploads"],
  pictureDownloads: [2000, 1200, "too_many_picture_downloads"],
  kitDownloads: [30, 30, "too_many_kit_downloads"],
} as const;

export interface Limits extends Record<keyof typeof RATES, RateLimit> {
  sockets: CountLimit;
  waiting: CountLimit;
  /** Frames that no player's limit counts, on one socket between two heartbeats. */
  frameBudget: number;
}

export function createLimits(enforced: boolean): Limits {
  const max = (count: number): number => (enforced ? count : Number.POSITIVE_INFINITY);
  const rates = Object.entries(RATES).map(([name, [burst, perMinute, reason]]) => [
    name,
    new RateLimit(max(burst), perMinute, refuse("rate_limited", reason)),
  ]);
  return {
    ...Object.fromEntries(rates),
    sockets: new CountLimit(max(400), refuse("rate_limited", "too_many_sockets")),
    waiting: new CountLimit(max(300), refuse("rate_limited", "too_many_waiting")),
    frameBudget: max(200),
  };
}

export function chargeAddress(limit: RateLimit, request: FastifyRequest): void {
  throwIfRefused(limit.take(clientAddressOf(request)));
}
