import { messages } from "../messages.ts";

/** Loaded with the table page. The rest of the dice check's words come later. */
export const commitmentText = messages("commitmentText", {
  sealed: "Fair dice: sealed as <code>{start}…</code>",
});
