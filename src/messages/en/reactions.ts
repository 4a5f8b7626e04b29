import { messages } from "../messages.ts";

export const reactionNames = messages("reactionNames", {
  laugh: "Laugh",
  gasp: "Gasp",
  cheer: "Cheers",
  love: "Love",
  skull: "Doomed",
  luck: "Good luck",
});

export const reactionText = messages("reactionText", {
  title: "Reactions",
  mute: "Mute reactions",
  close: "Close",
  named: "Send",
  offline: "Reactions can be sent again once you are reconnected.",
});
