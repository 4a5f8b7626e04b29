import type { Refresh } from "./events.ts";
import type { HouseRules } from "./house-rules.ts";

export const RESETS = ["game", "leaderboard", "all"] as const;

export type Action =
  | { type: "join" }
  /** Asks for a seat in the next game. */
  | { type: "queue" }
  /** Gives up a seat, or a place in the queue. */
  | { type: "leave" }
  | { type: "ready"; ready: boolean }
  | { type: "start"; nonce?: string }
  | { type: "pick"; numbers: number[]; nonce?: string }
  /** Vendetta's move in place of `pick`. The table takes free numbers if none are named. */
  | { type: "give"; targetId: string; numbers?: number[]; nonce?: string }
  /** A ghost's vote, in Vendetta. */
  | { type: "haunt"; targetId: string }
  | { type: "roll"; nonce?: string }
  /** Shows the sender's current name and picture on their seat. */
  | { type: "update_profile" }
  | { type: "add_bot" }
  /** `hide` makes a ban take their name and picture out of the table, past games included. */
  | { type: "kick"; playerId: string; ban?: boolean; hide?: boolean }
  | { type: "unban"; playerId: string }
  | { type: "set_cohost"; playerId: string; cohost: boolean }
  | { type: "remove_picture"; playerId: string }
  /** Newcomers then wait in the queue until a host lets them in. Ending it lets in all who wait. */
  | { type: "require_approval"; required: boolean }
  | { type: "admit"; playerId: string }
  /** Unlike a kick, it does nothing to someone whom another host has just let in. */
  | { type: "turn_away"; playerId: string }
  | { type: "turn_all_away" }
  | { type: "lock"; locked: boolean }
  /** Gives everyone who is being timed a whole turn again. */
  | { type: "restart_clocks" }
  | { type: "hide_odds"; hidden: boolean }
  | { type: "allow_reactions"; allowed: boolean }
  | { type: "set_language"; language: string }
  | { type: "rename_table"; name: string }
  | { type: "set_picks"; playerId: string; numbers: number[] }
  | { type: "refresh"; what: Refresh }
  | { type: "set_rules"; rules: Partial<HouseRules> }
  | { type: "reset"; what: (typeof RESETS)[number] };

/** `id` makes a command safe to send twice; `game` and `round` keep an old prompt from acting late. */
export type Command = Action & { id?: string; game?: number; round?: number };

export type CommandType = Command["type"];

export type CommandOf<Type extends CommandType> = { [Each in Command as Each["type"]]: Each }[Type];
