import { messages } from "../messages.ts";

export const statusTitles = messages({
  title: "Peril Dice",
  peril_selected: "Peril Selected",
  plot_twist: "Plot Twist",
  direct_hit: "Direct Hit",
  no_shield: "No Shield",
  elimination: "Elimination",
  victory: "Victory",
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

export const captions = messages({
  lobby: "The last one alive wins.",
  lastWinner: "{name} won the last game.",
  perilSelected: "Fate has chosen. {name} is in peril.",
  picking: "Round {round}. {name} is in peril.",
  rolling: "The numbers are in. {name} must roll the d{die}.",
  plot_twist: "{roller} rolled {value} on the d{die}, {holder}'s number. The peril changes hands!",
  lifeLost:
    "{roller} rolled {value} on the d{die}, {outcome, select, direct_hit {their own number} other {which nobody held}}, and loses a life.",
  elimination:
    "{roller} rolled {value} on the d{die}, {outcome, select, direct_hit {their own number} other {which nobody held}}, and is out. The peril passes to {heir}.",
  victory:
    "{roller} rolled {value} on the d{die}, {outcome, select, direct_hit {their own number} other {which nobody held}}, and is out. {winner} wins!",
  victoryByDefault: "{name} wins by default: nobody else is left.",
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
