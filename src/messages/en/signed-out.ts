import { messages } from "../messages.ts";

export const signedOutText = messages({
  keepWatching: "Keep watching",
});
