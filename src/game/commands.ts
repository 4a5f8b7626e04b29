import type { HouseRules } from "./house-rules.ts";

export type Action =
  | { type: "join" }
  | { type: "leave" }
  | { type: "ready"; ready: boolean }
  | { type: "start"; nonce?: string }
  | { type: "pick"; numbers: number[]; nonce?: string }
  | { type: "roll"; nonce?: string }
  | { type: "add_bot" }
  | { type: "kick"; playerId: string }
  | { type: "set_rules"; rules: Partial<HouseRules> }
  | { type: "reset"; what: "game" };

/** `id` makes a command safe to send twice; `game` and `round` keep an old prompt from acting late. */
export type Command = Action & { id?: string; game?: number; round?: number };

export type CommandOf<Type extends Action["type"]> = Extract<Command, { type: Type }>;
