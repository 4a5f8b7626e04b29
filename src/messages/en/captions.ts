import { messages } from "../messages.ts";

export const statusTitles = messages({
  title: "Peril Dice",
  peril_selected: "Peril Selected",
  plot_twist: "Plot Twist",
  direct_hit: "Direct Hit",
  no_shield: "No Shield",
  elimination: "Elimination",
  victory: "Victory",
  no_winner: "No Winner",
});

export const terms = messages({
  someone: "Someone",
  gameLocked: "GAME LOCKED",
  minutes: "{count, plural, one {{count} minute} other {{count} minutes}}",
  seconds: "{count, plural, one {{count} second} other {{count} seconds}}",
  percent: "{percent}%",
  underOnePercent: "<1%",
  overNinetyNinePercent: ">99%",
});

// `you` says who in the sentence is the reader, if anyone is: `name` or `roller`.
export const captions = messages({
  lobby: "The last one alive wins.",
  lastWinner: "{name} won the last game.",
  youWonLast: "You won the last game.",
  perilSelected: "Fate has chosen. {you, select, name {You are} other {{name} is}} in peril.",
  picking: "Round {round}. {you, select, name {You are} other {{name} is}} in peril.",
  rolling: "The numbers are in. {you, select, name {You} other {{name}}} must roll the d{die}.",
  rolled: "{you, select, roller {You} other {{roller}}} rolled {value} on the d{die}",
  // In the rest, `rolled` is the message above and `number` is this one.
  number:
    "{outcome, select, direct_hit {{you, select, roller {your} other {their}} own number} other {which nobody held}}",
  plot_twist: "{rolled}, {you, select, name {your} other {{name}'s}} number. The peril changes hands!",
  // In Vendetta these two take the place of `number` and `plot_twist`.
  givenNumber: "{by, select, ghosts {the ghosts'' number} you {your gift} other {{giver}'s gift}}",
  giftFinds:
    "{rolled}. {by, select, ghosts {The ghosts find} you {Your gift finds} other {{giver}'s gift finds}} {you, select, name {you} other {{name}}}!",
  lifeLost: "{rolled}, {number}, and {you, select, roller {lose} other {loses}} a life.",
  elimination:
    "{rolled}, {number}, and {you, select, roller {are} other {is}} out. The peril passes to {you, select, name {you} other {{name}}}.",
  victory:
    "{rolled}, {number}, and {you, select, roller {are} other {is}} out. {you, select, name {You win} other {{name} wins}}!",
  victoryByDefault: "{you, select, name {You win} other {{name} wins}} by default: nobody else is left.",
  noWinner: "Nobody is left to win.",
});

export const perilLines = messages({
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
