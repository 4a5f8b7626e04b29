import { messages } from "../messages.ts";

export const signedOutText = messages("signedOutText", {
  keepWatching: "Keep watching",
});
