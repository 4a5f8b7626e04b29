import { messages } from "../messages.ts";

/** The build writes these into index.html, where each key stands between percent signs. */
export const documentMessages = messages("documentMessages", {
  title: "Peril Dice",
  description: "A party dice game for 2 to 10 players. Pick your numbers, roll, and be the last one alive.",
  noScript: "Peril Dice needs JavaScript. Turn it on for this site and reload.",
});

/** What a chat program shows under a link. */
export const linkPreviewMessages = messages("linkPreviewMessages", {
  invitation: "You are invited to a game of Peril Dice. Pick your numbers and roll for your life. No account needed.",
  club: "A Peril Dice club: its next game night, its tables and its standings. No account needed.",
  nightTitle: "Game night at {club}",
  night: "You are invited to a night of Peril Dice: heats, a final and one champion. No account needed.",
  image: "A red twenty-sided die with a skull on its face",
});
