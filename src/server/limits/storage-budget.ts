import type { Refusal } from "../../protocol/refusal.ts";
import type { Payer, TableStorage } from "../../tables/live/storage.ts";
import { refuse } from "../http/refusals.ts";
import { MAX_KEYS, RateLimit } from "./rate-limit.ts";

const MB = 1_000_000;
/** Each is so many bytes at once, then so many an hour. */
const ALLOWANCES = {
  /** The two add up to the 50 MB that an address can ever store in an hour. */
  address: [32 * MB, 18 * MB],
  player: [2 * MB, 9 * MB],
  /** Whoever stays within this may use the reserve. */
  lightUse: [0.1 * MB, 0.1 * MB],
} as const;
/** The last of an address's bytes, kept so that one person cannot stop the games of all who share it. */
const RESERVE = 2 * MB;

/** A small row with its indexes, such as a player, a token or a sign-in link. */
export const ROW_BYTES = 500;
/** A table's first event, its rows and its snapshot. */
export const NEW_TABLE_BYTES = 5000;

const ADDRESS_SPENT = refuse("rate_limited", "too_much_stored");
const PLAYER_SPENT = refuse("rate_limited", "too_much_played");

/** How many bytes each address may add to the database, whatever it adds them with. */
export class StorageBudget implements TableStorage {
  private readonly byAddress: RateLimit;
  private readonly byPlayer: RateLimit;
  private readonly lightUse: RateLimit;
  /** Where each player last called from, the longest ago first. */
  private readonly addresses = new Map<string, string>();

  constructor(enforced: boolean) {
    const limit = ([atOnce, anHour]: readonly [number, number], refusal: Refusal): RateLimit =>
      new RateLimit(enforced ? atOnce : Number.POSITIVE_INFINITY, anHour / 60, refusal);
    this.byAddress = limit(ALLOWANCES.address, ADDRESS_SPENT);
    this.byPlayer = limit(ALLOWANCES.player, PLAYER_SPENT);
    this.lightUse = limit(ALLOWANCES.lightUse, ADDRESS_SPENT);
  }

  /** What this player has tables store is charged to this address from now on. */
  noteAddress(playerId: string, address: string): void {
    this.addresses.delete(playerId);
    this.addresses.set(playerId, address);
    if (this.addresses.size > MAX_KEYS) this.addresses.delete(this.addresses.keys().next().value ?? "");
  }

  /** For what is stored outside a table's log. It charges nothing if it refuses. */
  take(address: string, bytes: number, playerId?: string): Refusal | undefined {
    const refusal = this.refusalAt(address, bytes, playerId);
    if (!refusal) this.chargeAt(address, bytes, playerId);
    return refusal;
  }

  refusalAt(address: string, bytes: number, user = address): Refusal | undefined {
    const keptBack = this.lightUse.isSpent(user, bytes) ? RESERVE : 0;
    return this.byAddress.isSpent(address, bytes + keptBack) ? ADDRESS_SPENT : undefined;
  }

  chargeAt(address: string, bytes: number, user = address): void {
    this.byAddress.spend(address, bytes);
    this.lightUse.spend(user, bytes);
  }

  refusalFor(payer: Payer): Refusal | undefined {
    if (this.byPlayer.isSpent(payer.playerId, ROW_BYTES)) return PLAYER_SPENT;
    return this.refusalAt(this.addressOf(payer), ROW_BYTES, payer.playerId);
  }

  charge(payer: Payer, bytes: number): void {
    this.byPlayer.spend(payer.playerId, bytes);
    this.chargeAt(this.addressOf(payer), bytes, payer.playerId);
  }

  /** An avatar calls through its table's object. Games whose players have not called since the start share one budget. */
  private addressOf({ playerId, ownerId = playerId }: Payer): string {
    return this.addresses.get(playerId) ?? this.addresses.get(ownerId) ?? "nobody";
  }
}
