import { messages } from "../messages.ts";

/** For those who play on the number board. */
export const boardPrompts = messages("boardPrompts", {
  pick: "Your turn: touch {count, plural, one {a number} other {# numbers}} on the board, or Pick for me.",
  give: "Your turn: touch a name on the Players board to give them your {count, plural, one {number} other {# numbers}}, or Pick for me.",
  roll: "YOU ARE IN PERIL! Touch Roll.",
  ready: "You have a seat. House rules: {rules}. Touch Ready when you are.",
  start: "Everyone is ready. Touch Start.",
  queued:
    "{phase, select, lobby {This game is full} other {A game is under way}}. You are number {place} in the queue: stay in the region, and you will join the next one that has room. To withdraw, stand up or use the menu.",
});

/** The script says these itself, at once, and fills in the values. */
export const choiceWords = messages("choiceWords", {
  chosen: "You chose {number}. {left} to go.",
  complete: "You chose {number}. That is all.",
  dropped: "You put {number} back. {left} to go.",
  taken: "{number} is taken. Touch another.",
});

export const waitingNotices = messages("waitingNotices", {
  boardWarning: "The table is waiting for you: {time} left.",
  dialogWarning: "The table is waiting for you: {time} left. Touch it for your dialog.",
});
