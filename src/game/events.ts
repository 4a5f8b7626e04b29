import type { HouseRules } from "./house-rules.ts";
import type { Departure, Outcome, Player } from "./table.ts";

export interface Result {
  playerId: string;
  won: boolean;
}

export const REFRESHES = ["clean_floaters", "force_floaters", "positions"] as const;
export type Refresh = (typeof REFRESHES)[number];

/** What can happen at a table. These are stored and published: add to them, never reshape them. */
export type Fact =
  | { type: "table_opened"; code: string; name: string; ownerId: string; rules: HouseRules; commitment: string }
  | { type: "joined"; playerId: string; name: string; bot: boolean; picture?: string }
  /** A seat is given up, with no effect on any game. `gaveWay` marks a bot that made room for a person. */
  | { type: "unseated"; playerId: string; name: string; reason: Departure; gaveWay?: true }
  /** They wait until they have `joined` or are `unqueued`. `following` and `pending` are as in `Queued`. */
  | { type: "queued"; playerId: string; name: string; picture?: string; following?: true; pending?: true }
  | { type: "unqueued"; playerId: string; name: string; reason: Departure; pending?: true }
  | { type: "approval_set"; required: boolean }
  /** Someone in the queue is let in under their own name, or must now wait for that under a stand-in. */
  | { type: "admission_set"; playerId: string; name: string; picture?: string; admitted: boolean }
  | { type: "readied"; playerId: string; ready: boolean }
  | { type: "rules_set"; rules: HouseRules }
  | { type: "game_started"; game: number; rules: HouseRules; players: Player[]; nonce: string; perilId: string }
  | { type: "round_opened"; round: number; die: number }
  /** `auto` marks a move that the table made for a player who ran out of time. */
  | { type: "picked"; playerId: string; numbers: number[]; nonce?: string; auto?: true }
  /** `duel` marks a gift that the table made because there was only one target. */
  | { type: "gave"; playerId: string; targetId: string; numbers: number[]; nonce?: string; auto?: true; duel?: true }
  | { type: "voted"; playerId: string; targetId: string }
  /** The ghosts give this player a number. */
  | { type: "haunted"; playerId: string; number: number }
  /**
   * `lives` is what the roller has left, and `perilId` who is in peril next. In Vendetta, `giverId` chose who held the
   * number, or the ghosts did if it is `haunted`.
   */
  | {
      type: "rolled";
      playerId: string;
      round: number;
      die: number;
      value: number;
      outcome: Outcome;
      lives: number;
      perilId: string | null;
      giverId?: string;
      haunted?: true;
      nonce?: string;
      auto?: true;
    }
  /** A living player is out of a game. `heirId` is who inherits the peril, if they were in it. */
  | { type: "departed"; playerId: string; name: string; reason: Departure; excused: boolean; heirId: string | null }
  | { type: "status_ended" }
  | { type: "game_ended"; game: number; winnerId: string | null; byDefault: boolean; seed: string; results: Result[] }
  /**
   * The seats are emptied. `seed` is set if that cut a game short. `byId` is null if no host did it: the game was abandoned,
   * or gave way to the start or end of a `reservation`.
   */
  | { type: "game_reset"; game: number; seed: string | null; byId: string | null; reservation?: true }
  | { type: "lobby_opened"; game: number; commitment: string }
  | { type: "warned"; playerId: string; secondsLeft: number }
  /** With `targetId`, these are the numbers of their gift to that player. */
  | { type: "picks_replaced"; playerId: string; numbers: number[]; byId: string; targetId?: string }
  | { type: "lock_set"; locked: boolean; byId: string }
  | { type: "clocks_restarted" }
  | { type: "odds_set"; hidden: boolean }
  | { type: "reactions_set"; allowed: boolean }
  | { type: "language_set"; language: string }
  | { type: "table_renamed"; name: string }
  /** While a ban is `hidden`, `name` stands in for theirs on the leaderboard too. */
  | { type: "ban_set"; playerId: string; name: string; banned: boolean; hidden?: true; byClub?: true; alsoOwn?: true }
  | { type: "cohost_set"; playerId: string; name: string; cohost: boolean; byClub?: true; alsoOwn?: true }
  | { type: "club_set"; clubCode: string | null }
  /** The same person owns the table, as another player: an avatar is one player in a club and another outside it. */
  | { type: "owner_set"; playerId: string }
  /** Both empty the seats. `timeouts` has every player, with the turns in a row that ran out for them before this game. */
  | { type: "seats_reserved"; reservedBy: string; number: number; timeouts: Record<string, number> }
  | { type: "seats_released" }
  /** A player with a reserved seat makes their own moves again. */
  | { type: "came_back"; playerId: string }
  | { type: "profile_changed"; playerId: string; name: string; picture: string | null }
  /** `forgetsOldest` keeps the list of taken-down pictures within its cap. */
  | { type: "picture_removed"; playerId: string; picture: string; forgetsOldest?: true }
  /**
   * Takes someone's name or picture out of the table and all its earlier events. `name` stands in for theirs, and
   * `tableName` for every name that the table has had.
   */
  | { type: "profile_removed"; playerId: string; name?: string; picture?: true; tableName?: string }
  | { type: "leaderboard_changed"; how: "wiped" | "imported" | "merged" }
  /** Rows were removed, or someone on it has a new name. Released pages fail on a `how` that they do not know. */
  | { type: "leaderboard_edited"; how: "removed" | "renamed" }
  /** The server's clock went back by so many milliseconds, and the table's pauses and clocks go back with it. */
  | { type: "clock_set_back"; by: number }
  /** Every display drops what it has and draws again. */
  | { type: "displays_refreshed"; what: Refresh };

export type TableEvent = Fact & { seq: number; at: number };

export type EventOf<Type extends Fact["type"]> = Extract<TableEvent, { type: Type }>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
