export type RefusalCode =
  | "invalid"
  | "unauthenticated"
  | "forbidden_origin"
  | "not_found"
  | "not_owner"
  | "not_starter"
  | "already_seated"
  | "not_seated"
  | "table_full"
  | "game_in_progress"
  | "too_few_players"
  | "not_ready"
  | "not_your_turn"
  | "wrong_count"
  | "out_of_range"
  | "number_taken"
  | "stale_round"
  | "too_early"
  | "locked"
  | "banned"
  | "too_large"
  | "rate_limited"
  | "unavailable";

/** Why nothing happened, in words that tell a player what to do about it. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}
