import { messages } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const ruleRefusals = messages("ruleRefusals", {
  owner_only: "Only the table's owner can do that.",
  hosts_only: "Only the table's owner or a co-host can do that.",
  banned: "The host has banned you from this table. You can still watch.",
  locked: "The host has locked the game. Wait for them to unlock it.",
  stale_round: "The game has moved on since then. Look at the table and try again.",

  already_seated: "You already have a seat at this table.",
  already_queued: "You are already in the queue for a seat.",
  seats_reserved: "This table is reserved for a club night. You can watch.",
  set_by_club: "The club decided that. Change it on the club's page.",
  queue_full: "The queue is full. You can watch until it is shorter.",
  too_many_newcomers: "Too many people are waiting to be let in. You can watch, and ask again later.",
  awaiting_approval: "You are waiting for a host to let you in.",
  not_seated: "You have no seat at this table. Join it first.",
  game_in_progress: "A game is under way. Watch this one, and try again when it ends.",
  table_full: "All {seats} seats are taken. You can watch until one is free.",
  no_seat_for_bot: "All {seats} seats are taken. Free one before you add a bot.",
  rules_fixed: "House rules change only between games.",

  already_started: "The game has already started.",
  not_starter: "Only {starter} or the table's owner can start the game.",
  no_starter: "Only the table's owner can start the game.",
  too_few_players: "A game needs at least two players. Invite a friend or add a bot.",
  not_ready: "Waiting for {names} to be ready.",

  no_game: "No game is being played right now.",
  out_of_game: "You are out of this game. Stay for the next one!",
  die_landing: "The die is still landing. The next round opens in a moment.",
  already_picked: "You have chosen already.",
  not_your_pick: "It is not your turn to pick.",
  picks_missing: "Everyone must choose before you roll.",
  not_in_peril: "Only the player in peril rolls.",
  status_showing: "Not yet: roll when the countdown ends.",
  classic_only: "This is Vendetta: give your numbers to another player. Reload if you cannot.",
  vendetta_only: "Gifts and ghosts belong to Vendetta, and this game is Classic.",
  target_is_you: "Choose someone other than yourself.",
  target_not_alive: "Choose a player who is still alive.",
  not_a_ghost: "Only the eliminated can haunt.",
  wrong_count: "{count, plural, one {Pick one number.} other {Pick # different numbers.}}",
  out_of_range: "This round is played on a d{die}: pick from 1 to {die}.",
  number_taken: "{count, plural, other {{names} got {numbers} first.}} Pick another number.",

  target_not_seated: "That player has no seat at this table.",
  target_not_waiting: "That person is not waiting to be let in.",
  nobody_waiting: "Nobody is waiting to be let in.",
  hide_needs_ban: "Only a ban can hide a name and picture.",
  cannot_kick_owner: "A co-host cannot kick the table's owner.",
  cannot_ban_owner: "The table's owner cannot be banned.",
  cannot_ban_cohost: "Only the table's owner can ban a co-host.",
  ban_list_full: "The ban list is full. Unban someone first.",
  target_not_banned: "That player is not banned here.",
  cannot_be_cohost: "A co-host must be another person.",
  target_banned: "Unban that player first.",
  cohost_list_full: "This table has enough co-hosts.",
  no_picture: "That player shows no picture at this table.",
  no_picks_to_replace: "{name} has no numbers to replace. Wait until they have chosen, before the roll.",
});

export const inputRefusals = messages("inputRefusals", {
  name_not_text: "Give a name, as text.",
  name_blank: "A name needs at least one visible character.",
  name_too_long: "That name is too long: keep it to {characters} characters and {bytes} bytes.",
  bad_nonce: "A nonce is 1 to 32 letters, digits, _ or -.",
  bad_player_id: "That is not a player's id.",
  picks_not_whole: "Pick whole numbers.",
  picks_not_list: "Give the picks as a list of numbers.",
  unknown_command: "That is not a command that this table knows.",
  bad_field: '"{field}" is not right. {detail}.',
  bad_request: "The request is not right. {detail}.",
});

export const tableRefusals = messages("tableRefusals", {
  table_deleted: "This table is gone: it was never played at.",
});
