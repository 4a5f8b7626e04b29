import { messages } from "../messages.ts";

/** `by` is "ghosts" or "player", and only a player has a `giver`'s name. */
export const feudText = messages("feudText", {
  heading: "The feuds",
  more: "More feuds and fatal gifts",
  feud: "{giver} aimed at {target} {aimed, plural, =2 {twice} other {# times}}, and {returned, plural, =0 {got nothing back} one {got one back} =2 {got two back} other {got # back}}.",
  victims:
    "{by, select, ghosts {The ghosts were} other {{giver}''s {count, plural, one {gift was} other {gifts were}}}} fatal to {victims}.",
  manyVictims: "{by, select, ghosts {The ghosts were} other {{giver}''s gifts were}} fatal to {count} players.",
  direct_hit:
    "On roll {roll}, {by, select, ghosts {the ghosts''} other {{giver}''s}} {value} took {victim}''s last life.",
  plot_twist:
    "On roll {roll}, {by, select, ghosts {the ghosts''} other {{giver}''s}} {value} found {victim}, who never escaped.",
  fatalGiftNote: "Felled by {by, select, ghosts {ghosts} other {{giver}}}",
});
