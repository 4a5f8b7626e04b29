import { messages } from "../messages.ts";

// What a night's page, its board and its tables all say.

export const stageText = messages("stageText", {
  open: "Game night",
  heat: "Heat {heat} of {heats}",
  afterHeat: "After heat {heat} of {heats}",
  final: "The final",
  finished: "The night is over",
  cancelled: "Cancelled",
});

/** What comes next. Each whose key ends in "In" is the label of a countdown, which stands after it. */
export const nextText = messages("nextText", {
  startIn: "Starts in",
  heatIn: "Heat {heat} starts in",
  finalIn: "The final starts in",
  replayIn: "Nobody won the final. It is played again in",
  days: "{days, plural, one {# day} other {# days}} {hours, plural, one {# hour} other {# hours}}",
  awaitingHost: "It starts when the host says so.",
  paused: "The host has paused the night.",
  pausing: "{count, plural, one {# table is} other {# tables are}} still playing. Then the host has called a pause.",
  tooFew: "Waiting for two players. After 15 minutes without them, the night is called off.",
  dealing: "Dealing the tables…",
  playing: "{count, plural, one {# table is} other {# tables are}} still playing.",
  finalPlaying: "Whoever wins this game is champion.",
  champion: "{name} is champion!",
  cancelledByHost: "The host has cancelled this night.",
  cancelledForTooFew: "This night was called off, as too few came to play.",
});

export const nightText = messages("nightText", {
  documentTitle: "{stage} · {club} · Peril Dice",
  noSuchNight: "No such night",
  when: "{at, date, ::EEEEdMMMMHmmz}",
  whenWeekly: "{at, date, ::EEEEdMMMMHmmz}, and every week",
  format:
    "{heats, plural, one {# heat} other {# heats}} at tables of up to {tableSize}, then a final for the top {tableSize}.",
  entrants: "{count, plural, =0 {Nobody is in yet} one {# player is in} other {# players are in}}",
  champion: "Champion",
  championOf: "{count, plural, other {The best of # players}}",
  nextWeek: "Next week's night",
});

export const nightStandingsText = messages("nightStandingsText", {
  heading: "Standings",
  place: "Place",
  player: "Player",
  points: "Points",
  pointsValue: "{points, number, ::.#}",
  gain: "+{points, number, ::.#}",
  you: "you",
  absent: "absent",
  withdrawn: "withdrew",
  removed: "removed",
  finalist: "finalist",
  champion: "champion",
});

/** Where the reader stands. */
export const entrantText = messages("entrantText", {
  entered: "You are in, {name}. Keep this page open, and it will take you to your table.",
  seated: "Your game is on at {table}.",
  out: "You are out. Your points come when your game ends.",
  outOfFinal: "You are out of the final.",
  won: "You won this heat, and {points, number, ::.#} points.",
  scored: "This heat gave you {points, plural, =0 {no points} other {{points, number, ::.#} points}}.",
  reset: "Your game was reset, so each of its players gets {points, number, ::.#} points.",
  sittingOut: "This heat has no seat for you. You get 50 points for sitting it out.",
  nextHeat: "You are in. This heat has begun, so you play from the next one.",
  noHeatLeft: "You are in, but the last heat has begun. Your points so far decide whether you play the final.",
  dealtNext: "Stay on this page, and it will take you to your next table.",
  awaitingFinal: "The top {tableSize} play the final. If you are one, this page will take you there.",
  notInFinal: "You did not make the final. You can watch it.",
  absent: "You ran out of time twice, so you are marked absent and will not be dealt again until you are back.",
  absentInGame: "You are marked absent, so the table is playing for you.",
  withdrawn: "You have withdrawn.",
  removed: "A host has removed you from this night. You can still watch.",
  unlisted: "You are no longer entered.",
  late: "The night has begun. Enter now, and you play from the next heat.",
  closed: "Entry has closed, as the last heat has been dealt. You can still watch.",
  full: "The night is full, with {most} players. You can still watch.",
  champion: "You are the champion!",
  standing:
    "You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}, with {points, number, ::.#} points.",
  finishedHeats:
    "You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count} in the heats, with {points, number, ::.#} points.",
  back: "I'm back",
});
