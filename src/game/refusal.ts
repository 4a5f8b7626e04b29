export const REFUSAL_CODES = [
  "invalid",
  "unauthenticated",
  "forbidden_origin",
  "not_found",
  "not_owner",
  "not_starter",
  "already_seated",
  "not_seated",
  "table_full",
  "game_in_progress",
  "too_few_players",
  "not_ready",
  "not_your_turn",
  "wrong_count",
  "out_of_range",
  "number_taken",
  "stale_round",
  "too_early",
  "locked",
  "banned",
  "too_large",
  "rate_limited",
  "unavailable",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Every reason for which the rules refuse, with the broader code that it falls under. */
const CODE_OF_REASON = {
  owner_only: "not_owner",
  hosts_only: "not_owner",
  banned: "banned",
  locked: "locked",
  seats_reserved: "game_in_progress",
  set_by_club: "not_owner",
  stale_round: "stale_round",
  already_seated: "already_seated",
  already_queued: "already_seated",
  queue_full: "table_full",
  too_many_newcomers: "table_full",
  awaiting_approval: "not_seated",
  not_seated: "not_seated",
  game_in_progress: "game_in_progress",
  table_full: "table_full",
  no_seat_for_bot: "table_full",
  rules_fixed: "game_in_progress",
  already_started: "game_in_progress",
  not_starter: "not_starter",
  no_starter: "not_starter",
  too_few_players: "too_few_players",
  not_ready: "not_ready",
  no_game: "not_your_turn",
  out_of_game: "not_your_turn",
  die_landing: "too_early",
  already_picked: "not_your_turn",
  not_your_pick: "not_your_turn",
  picks_missing: "not_your_turn",
  not_in_peril: "not_your_turn",
  status_showing: "too_early",
  classic_only: "invalid",
  vendetta_only: "invalid",
  target_is_you: "invalid",
  target_not_alive: "invalid",
  not_a_ghost: "not_your_turn",
  wrong_count: "wrong_count",
  out_of_range: "out_of_range",
  number_taken: "number_taken",
  target_not_seated: "not_seated",
  target_not_waiting: "not_found",
  nobody_waiting: "not_found",
  hide_needs_ban: "invalid",
  cannot_kick_owner: "not_owner",
  cannot_ban_owner: "invalid",
  cannot_ban_cohost: "not_owner",
  ban_list_full: "too_large",
  target_not_banned: "not_found",
  cannot_be_cohost: "invalid",
  target_banned: "banned",
  cohost_list_full: "too_large",
  no_picture: "not_found",
  no_picks_to_replace: "not_your_turn",
} as const satisfies Record<string, RefusalCode>;

interface Params {
  table_full: { seats: number };
  no_seat_for_bot: { seats: number };
  not_starter: { starter: string };
  not_ready: { names: string[] };
  wrong_count: { count: number };
  out_of_range: { die: number };
  number_taken: { taken: { name: string; number: number }[] };
  no_picks_to_replace: { name: string };
}

export type RuleReason = keyof typeof CODE_OF_REASON;

export type ParamsOf<Reason extends RuleReason> = Reason extends keyof Params ? Params[Reason] : Record<string, never>;

/** Why the rules refuse a command. It has no words: `explain` adds them. */
export type RuleRefusal<Reason extends RuleReason = RuleReason> = {
  [Each in Reason]: { code: RefusalCode; reason: Each; params: ParamsOf<Each> };
}[Reason];

export function refuse(reason: Exclude<RuleReason, keyof Params>): RuleRefusal;
export function refuse<Reason extends keyof Params>(reason: Reason, params: Params[Reason]): RuleRefusal;
export function refuse(reason: RuleReason, params = {}): { code: RefusalCode; reason: RuleReason; params: object } {
  return { code: CODE_OF_REASON[reason], reason, params };
}
