import type { RefusalCode } from "../game/refusal.ts";

/** Every reason for which a night's rules refuse, with the broader code that it falls under. */
export const CODE_OF_NIGHT_REASON = {
  night_hosts_only: "not_owner",
  night_over: "game_in_progress",
  night_under_way: "game_in_progress",
  entry_closed: "game_in_progress",
  night_full: "table_full",
  in_world_full: "table_full",
  removed_from_night: "banned",
  banned_from_club: "banned",
  not_entered: "not_seated",
  target_not_entered: "not_seated",
  too_few_entrants: "too_few_players",
} as const satisfies Record<string, RefusalCode>;

export type NightReason = keyof typeof CODE_OF_NIGHT_REASON;
