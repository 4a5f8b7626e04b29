import { messages } from "../messages.ts";

export const reportButtonText = messages("reportButtonText", {
  label: "Report a name or picture",
  failed: "That did not load. Try again.",
});
