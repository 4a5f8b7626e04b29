import { messages } from "../messages.ts";

export const statusTitles = messages("statusTitles", {
  title: "Peril Dice",
  peril_selected: "Peril Selected",
  plot_twist: "Plot Twist",
  direct_hit: "Direct Hit",
  no_shield: "No Shield",
  elimination: "Elimination",
  victory: "Victory",
  no_winner: "No Winner",
});

export const terms = messages("terms", {
  someone: "Someone",
  gameLocked: "GAME LOCKED",
  minutes: "{count, plural, one {{count} minute} other {{count} minutes}}",
  seconds: "{count, plural, one {{count} second} other {{count} seconds}}",
  percent: "{share, number, ::percent}",
  underPercent: "'<'{share, number, ::percent}",
  overPercent: ">{share, number, ::percent}",
});

// `you` says who in the sentence is the reader, if anyone is: `name` or `roller`.
export const captions = messages("captions", {
  lobby: "The last one alive wins.",
  lastWinner: "{name} won the last game.",
  youWonLast: "You won the last game.",
  perilSelected: "Fate has chosen. {you, select, name {You are} other {{name} is}} in peril.",
  picking: "Round {round}. {you, select, name {You are} other {{name} is}} in peril.",
  rolling: "The numbers are in. {you, select, name {You} other {{name}}} must roll the d{die}.",
  // `cause` says whose number came up. Gifts and ghosts belong to Vendetta, and only `gift` has a `giver`'s name.
  plot_twist:
    "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}, {you, select, name {your} other {{name}'s}} number. The peril changes hands!",
  giftFinds:
    "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}. {cause, select, ghosts {The ghosts find} your_gift {Your gift finds} other {{giver}'s gift finds}} {you, select, name {you} other {{name}}}!",
  lifeLost:
    "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}, {cause, select, your_own {your own number} their_own {their own number} ghosts {the ghosts'' number} your_gift {your gift} gift {{giver}'s gift} other {which nobody held}}, and {you, select, roller {lose} other {loses}} a life.",
  elimination:
    "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}, {cause, select, your_own {your own number} their_own {their own number} ghosts {the ghosts'' number} your_gift {your gift} gift {{giver}'s gift} other {which nobody held}}, and {you, select, roller {are} other {is}} out. The peril passes to {you, select, name {you} other {{name}}}.",
  victory:
    "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}, {cause, select, your_own {your own number} their_own {their own number} ghosts {the ghosts'' number} your_gift {your gift} gift {{giver}'s gift} other {which nobody held}}, and {you, select, roller {are} other {is}} out. {you, select, name {You win} other {{name} wins}}!",
  victoryByDefault: "{you, select, name {You win} other {{name} wins}} by default: nobody else is left.",
  noWinner: "Nobody is left to win.",
});

export const perilLines = messages("perilLines", {
  watchingLobby: "In the lobby",
  ready: "Ready",
  starter: "Starts the game",
  notReady: "Not ready",
  youInPeril: "YOU ARE IN PERIL!",
  otherInPeril: "{name} is in peril",
  youWin: "YOU WIN!",
  otherWins: "{name} wins",
  noWinner: "Game over",
});
