import { messages } from "../messages.ts";

export const gameSummaries = messages("gameSummaries", {
  reset:
    "The game was reset {rolls, plural, =0 {before the first roll} one {after # roll} other {after # rolls}}, so nobody won.",
  noWinner:
    "Nobody was left to win {rolls, plural, =0 {before the first roll} one {after # roll} other {after # rolls}}.",
  byDefault:
    "{name} was the only one left {rolls, plural, =0 {before the first roll} one {after # roll} other {after # rolls}}, and won by default.",
  comeback: "{name} was down to odds of {odds}, and won in {rolls, plural, one {# roll} other {# rolls}}.",
  neverRolled: "{name} won without once having to roll.",
  won: "{name} won in {rolls, plural, one {# roll} other {# rolls}}, {livesLost, plural, =0 {without a scratch} one {at the cost of a life} other {at the cost of # lives}}.",
  twistsInARow: "Fate dealt {count} Plot Twists in a row.",
});

export const gameStories = messages("gameStories", {
  lastLife: "{name} hung on to one last life for {rolls} rolls.",
  longestInPeril:
    "{name} was in peril longest: {rolls} rolls, {escapes, plural, =0 {without one escape} one {with one escape} other {with # escapes}}.",
  firstOut:
    "{name} fell first, on roll {roll}: it came up {value}, {outcome, select, direct_hit {their own number} other {which nobody held}}.",
  onlyOut:
    "{name} fell on roll {roll}: it came up {value}, {outcome, select, direct_hit {their own number} other {which nobody held}}.",
});
