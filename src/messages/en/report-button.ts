import { messages } from "../messages.ts";

export const reportButtonText = messages({
  label: "Report a name or picture",
  failed: "That did not load. Try again.",
});
