import { messages } from "../messages.ts";

/** The rules in three pictures. */
export const pictureText = messages("pictureText", {
  label: "How to play",
  pickTitle: "Everyone picks numbers.",
  pick: "Then the one in peril rolls the die.",
  passTitle: "A rival's number?",
  pass: "The peril passes to them.",
  hitTitle: "Any other number?",
  hit: "Lose a life. The last one alive wins.",
  watch: "Just watch",
  failed: "The rules did not load. Reload the page.",
});
