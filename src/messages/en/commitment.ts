import { messages } from "../messages.ts";

/** Loaded with the table page. The rest of the dice check's words come later. */
export const commitmentText = messages({
  sealed: "Fair dice: sealed as <code>{start}…</code>",
});
