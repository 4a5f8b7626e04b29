import { messages } from "../messages.ts";

/** For those who play on the number board. */
export const boardPrompts = messages({
  pick: "Your turn: touch {count, plural, one {a number} other {# numbers}} on the board, or Pick for me.",
  roll: "YOU ARE IN PERIL! Touch Roll.",
  ready: "You have a seat. House rules: {rules}. Touch Ready when you are.",
  start: "Everyone is ready. Touch Start.",
  queued:
    "You are number {place} in the queue for the next game. Stay in the region. To withdraw, use the menu, or stand up if you are sitting.",
});

/** The script says these itself, at once, and fills in the values. */
export const choiceWords = messages({
  chosen: "You chose {number}. {left} to go.",
  complete: "You chose {number}. That is all.",
  dropped: "You put {number} back. {left} to go.",
  taken: "{number} is taken. Touch another.",
});

export const waitingNotices = messages({
  boardWarning: "The table is waiting for you: {time} left.",
  dialogWarning: "The table is waiting for you: {time} left. Touch it for your dialog.",
});
