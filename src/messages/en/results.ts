import { messages } from "../messages.ts";

export const resultsText = messages("resultsText", {
  label: "Results",
  game: "Game {game}",
  youWin: "You win!",
  otherWins: "{name} wins!",
  noWinner: "Nobody won",
  yourPlace:
    "You came {shared, select, yes {joint } other {}}{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}.",
  places: "Places",
  place: "{shared, select, yes {Joint } other {}}{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  you: "You",
  story: "The game's story",
  replay: "Watch the replay",
  share: "Share",
  shareField: "The result, to share",
  close: "Close results",
  seatClock: "The table is waiting for you. You lose your seat in {time}.",
  nextGame: "Game {game} has started.",
});

/** How each player's game ended, beside their place. */
export const exitText = messages("exitText", {
  winner: "Last one alive",
  direct_hit: "Direct Hit, roll {roll}",
  no_shield: "No Shield, roll {roll}",
  left: "Left {roll, plural, =0 {at the start} other {after roll #}}",
  kicked: "Removed {roll, plural, =0 {at the start} other {after roll #}}",
  timed_out: "Timed out {roll, plural, =0 {at the start} other {after roll #}}",
});

export const shareText = messages("shareText", {
  won: "{name} won game {game} of Peril Dice at {table}!",
  noWinner: "Nobody won game {game} of Peril Dice at {table}.",
  place: "{place}: {name}",
});
