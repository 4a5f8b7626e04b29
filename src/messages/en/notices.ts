import { messages } from "../messages.ts";

// Each has a line or two on a phone. The message `you` can be the `target`, or among the `names`. The value `you` is
// true where `name` is the reader, and `byYou` where the reader is the host who acted.
export const noticeText = messages("noticeText", {
  you: "you",
  others: "{count, plural, one {# other} other {# others}}",
  pickedFor: "Time ran out: the table picked {numbers} for {names}.",
  gaveFor: "Time ran out for {names}: the table gave {numbers} to {target}.",
  rolledFor: "Time ran out: the table rolled for {names}.",
  playedFor: "Time ran out: the table played for {names}.",
  inherited: "{you, select, true {You inherit} other {{name} inherits}} the peril, as next in turn.",
  picksReplaced:
    "{byYou, select, true {You} other {The host}} changed {you, select, true {your} other {{name}'s}} picks to {numbers}.",
  giftReplaced:
    "{byYou, select, true {You} other {The host}} changed {you, select, true {your} other {{name}'s}} gift to {target}: it is now {numbers}.",
  resetByHost: "{byYou, select, true {You} other {The host}} reset the game and emptied the seats.",
  resetByNight: "The club night has called off the game that was being played here.",
  resetByTable: "Nobody played for a day, so the game was reset.",
  rulesChanged: "The host changed the rules: {changes}.",
  rulesRestored: "The host changed the rules, then changed them back.",
  presetChosen: "The host changed the rules to {preset}: {changes}.",
  presetAlone: "The host changed the rules to {preset}.",
  mode: "{mode, select, classic {Classic} other {Vendetta}}",
  onTimeout: "{onTimeout, select, eliminate {out when late} other {autoplay when late}}",
});

/** Shown the first time that each happens on a device. */
export const lessons = messages("lessons", {
  plot_twist: "Plot Twist: a rival's number passes them the peril.",
  direct_hit: "Direct Hit: the roller's own number costs a life.",
  no_shield: "No Shield: a number nobody holds costs a life.",
  elimination: "Elimination: with no lives left, a player is out.",
  haunting: "Haunting: the ghosts' choice gets an extra number.",
  duel: "The duel: with two left, the table makes both gifts.",
});
