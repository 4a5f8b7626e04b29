import { messages } from "../messages.ts";

/** The build writes these into index.html, where each key stands between percent signs. */
export const documentMessages = messages({
  title: "Peril Dice",
  description: "A party dice game for 2 to 10 players. Pick your numbers, roll, and be the last one alive.",
  noScript: "Peril Dice needs JavaScript. Turn it on for this site and reload.",
});
