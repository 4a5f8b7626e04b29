import { messages } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const clubRefusals = messages("clubRefusals", {
  // invalid
  club_owner_is_host: "The club's owner is always one of its hosts.",
  cannot_host_club: "That player has been erased or is banned from this server, and cannot be a co-host.",
  unknown_time_zone: "That time zone is not known here. Give one such as Europe/London.",
  cannot_ban_club_owner: "The club's owner cannot be banned.",
  practice_table_in_club: "A practice table cannot be in a club.",
  spare_table_stays: "This table was opened for the club's nights, and stays in the club.",

  // not_owner
  club_owner_only: "Only the club's owner can do that.",
  club_hosts_only: "Only the club's hosts can do that.",
  cannot_ban_club_cohost: "Only the club's owner can ban a co-host.",
  not_your_table: "You own no table with that code. Anyone else adds theirs with a one-time code from the club.",

  // banned
  club_target_banned: "That player is banned from the club. Lift the ban first.",

  // not_found
  no_such_club: "There is no club with that code. Check it and try again.",
  club_closed: "The operator of this server has closed this club.",
  no_such_season: "The club has had no season {season, number}.",
  not_banned_from_club: "That player is not banned from the club.",
  table_not_in_club: "That table is not in the club.",
  table_in_no_club: "This table is not in a club.",
  invite_unknown: "That code is not known here. Check it, or ask the club's owner for a new one.",
  invite_spent: "That code has already been used, and it works only once. Ask the club's owner for a new one.",
  invite_expired: "That code has expired. Ask the club's owner for a new one.",

  // stale_round
  season_already_closed: "Season {season, number} is already closed.",

  // already_seated
  table_already_in_club: "That table is already in this club.",
  table_in_other_club: "That table is in another club. Take it out of that one first.",

  // game_in_progress
  table_in_use_by_night: "A night is being played at that table. It can leave the club afterwards.",

  // too_large
  club_cohosts_full: "A club can have {most, number} co-hosts. Remove one first.",
  club_bans_full: "A club can ban {most, number} players. Lift a ban first.",
  club_tables_full: "A club can have {most, number} tables. Remove one first.",
  club_invites_full: "The club has {most, number} unused codes. Use one, or wait until one expires.",

  // rate_limited
  too_many_new_clubs: "Too many new clubs have come from your network. Wait a minute.",
  too_many_wrong_invites: "Too many wrong club codes have come from your network. Wait a minute.",
});
