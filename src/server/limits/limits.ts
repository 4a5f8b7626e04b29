import type { FastifyRequest } from "fastify";
import { clubRefusals } from "../../messages/en/club-refusals.ts";
import { reactionRefusals } from "../../messages/en/reaction-refusals.ts";
import { serverRefusals } from "../../messages/en/server-refusals.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import type { TableDeps } from "../../tables/live/live-table.ts";
import { clientAddressOf } from "../addresses.ts";
import { throwIfRefused } from "../http/refusals.ts";
import { RateLimit } from "./rate-limit.ts";
import { NEW_TABLE_BYTES, StorageBudget } from "./storage-budget.ts";
import { Throttle } from "./throttle.ts";

const refuse = refusalsFrom({ ...serverRefusals, ...reactionRefusals, ...clubRefusals });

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
  newClubs: [30, 1, "too_many_new_clubs"],
  wrongInvites: [30, 6, "too_many_wrong_invites"],
  wrongCodes: [120, 6, "too_many_wrong_codes"],
  wrongLinks: [60, 6, "too_many_wrong_links"],
  imports: [60, 6, "too_many_imports"],
  exports: [100, 30, "too_many_exports"],
  pictureUploads: [600, 30, "too_many_picture_uploads"],
  pictureDownloads: [30_000, 3000, "too_many_picture_downloads"],
  kitDownloads: [30, 30, "too_many_kit_downloads"],
  /** Those that a socket sends beyond what a page ever does. */
  extraFrames: [2000, 3000, "too_many_frames"],
  reports: [60, 1, "too_many_reports"],
  /** By in-world table. Second Life lets a script make 75 a minute. */
  inworldCalls: [300, 180, "too_many_inworld_calls"],
} as const;

/** One kind of request. Each is counted by address. */
export interface Lane {
  throttle: Throttle;
  /** A request takes one more turn for so many bytes. */
  bytesPerTurn: number;
  /** Far more than a crowd asks for, so that only a loop is refused. */
  allowance?: RateLimit;
}

export interface Limits extends Record<keyof typeof RATES, RateLimit> {
  lanes: Record<"play" | "nights" | "reads" | "costly" | "files" | "inworld", Lane>;
  /** By in-world table, so that one cannot use up the turns of an address that many regions share. */
  inworldThrottle: Throttle;
  storage: StorageBudget;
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
  const tooMany = refuse("rate_limited", "too_many_requests");
  const throttle = (burst: number, perSecond: number): Throttle => new Throttle(max(burst), perSecond, tooMany);
  const allowance = (burst: number, perSecond: number): RateLimit => new RateLimit(max(burst), perSecond * 60, tooMany);
  return {
    ...Object.fromEntries(rates),
    lanes: {
      play: { throttle: throttle(150, 300), bytesPerTurn: 8192, allowance: allowance(4000, 100) },
      // A full night's 200 phones, each asking once a second for an answer of up to 32 KB.
      nights: { throttle: throttle(250, 300), bytesPerTurn: 32_768, allowance: allowance(4000, 250) },
      reads: { throttle: throttle(60, 200), bytesPerTurn: 8192, allowance: allowance(3000, 40) },
      costly: { throttle: throttle(10, 20), bytesPerTurn: 262_144, allowance: allowance(400, 2) },
      files: { throttle: throttle(150, 400), bytesPerTurn: 65_536, allowance: allowance(40_000, 100) },
      inworld: { throttle: throttle(40, 100), bytesPerTurn: 2048 },
    },
    inworldThrottle: throttle(10, 20),
    storage: new StorageBudget(enforced),
    sockets: new CountLimit(max(1000), refuse("rate_limited", "too_many_sockets")),
    waiting: new CountLimit(max(1000), refuse("rate_limited", "too_many_waiting")),
    frameBudget: max(200),
  };
}

/** What tables are given to limit commands and timers by. */
export function tableLimits({ commands, storage }: Limits): Pick<TableDeps, "limitCommand" | "storage"> {
  return {
    limitCommand: (playerId, ownerId) => commands.take(playerId) ?? storage.refusalFor({ playerId, ownerId }),
    storage,
  };
}

export function chargeAddress(limit: RateLimit, request: FastifyRequest): void {
  throwIfRefused(limit.take(clientAddressOf(request)));
}

export function chargeNewTable({ newTables, storage }: Limits, request: FastifyRequest, playerId: string): void {
  chargeAddress(newTables, request);
  throwIfRefused(storage.take(clientAddressOf(request), NEW_TABLE_BYTES, playerId));
}

/** Counts a request that proved costly as so many more. */
export function chargeTurns({ throttle, allowance }: Lane, request: FastifyRequest, turns: number): void {
  if (turns === 0) return;
  const address = clientAddressOf(request);
  throttle.spend(address, turns);
  // Players are still served once it is spent, and must not run it ever deeper into debt.
  if (!allowance?.isSpent(address)) allowance?.spend(address, turns);
}
