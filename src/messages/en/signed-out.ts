import { messages } from "../messages.ts";

export const signedOutText = messages({
  stillWatching: "You can still watch this table.",
  keepWatching: "Keep watching",
});
