import { messages } from "../messages.ts";

/** What a table calls someone whose own name it does not show. They are stored in its log, like any name. */
export const standIns = messages({
  hidden: "Hidden player",
  newcomer: "Newcomer",
});
