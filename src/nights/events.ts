import type { Deal, GameResult, Night, Plan } from "./night.ts";

/** What can happen in a night. These are stored: add to them, never reshape them. */
export type NightFact =
  | { type: "planned"; code: string; clubCode: string; plan: Plan; missedWeeks: number }
  /** Someone new, or back after withdrawing or being absent. */
  | { type: "entered"; playerId: string; avatar: boolean }
  | { type: "withdrew"; playerId: string }
  | { type: "removed"; playerId: string }
  | { type: "timeouts_counted"; timeouts: Record<string, number> }
  | { type: "pause_set"; paused: boolean }
  | { type: "repeating_stopped" }
  | { type: "deal_due"; at: number }
  | { type: "drawn"; order: string[] }
  | { type: "dealt"; deal: Deal }
  /** The number of the game that began at each table of the deal. */
  | { type: "seated"; games: number[] }
  | { type: "game_over"; tableCode: string; result: GameResult }
  | { type: "tables_released"; codes: string[] }
  | { type: "finished"; championId: string }
  | { type: "cancelled"; reason: NonNullable<Night["cancelledFor"]> }
  | { type: "next_planned"; code: string };

export type NightFactOf<Type extends NightFact["type"]> = Extract<NightFact, { type: Type }>;

export interface NightEvent {
  fact: NightFact;
  at: number;
}
