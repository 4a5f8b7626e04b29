import { messages } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const nightRefusals = messages("nightRefusals", {
  night_hosts_only: "Only the club's hosts can do that.",
  night_over: "This night is over.",
  night_under_way: "Games are under way. The night goes on by itself when they end.",
  entry_closed: "Entry has closed, because the last heat has been dealt. You can watch.",
  night_full: "This night is full. You can watch.",
  in_world_full: "Every in-world seat is taken. You can enter from a browser with the night's link.",
  removed_from_night: "You have been removed from this night. You can watch.",
  banned_from_club: "You are banned at this club. You can watch.",
  not_entered: "You have not entered this night.",
  target_not_entered: "That player has not entered this night.",
  too_few_entrants: "A night needs at least two entrants.",
});

export const planRefusals = messages("planRefusals", {
  no_such_night: "There is no night with that code. Check the link.",
  night_needs_clock: "A night's games need a turn clock, so that nobody can hold up the room.",
  starts_in_past: "That start time has already passed.",
  starts_too_late: "A night can be planned up to a year ahead.",
  weekly_needs_time: "A weekly night needs a start time.",
  too_many_nights: "This club already has {count, number} nights planned. Cancel one first.",
  night_has_no_time: "This night has no set time: it begins when a host starts it.",
});
