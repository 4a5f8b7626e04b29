import { messages } from "../messages.ts";

/** By the rule that was given a wrong value. */
export const invalidRuleMessages = messages("invalidRuleMessages", {
  mode: "The mode is classic or vendetta.",
  lives: "Players start with 1, 2 or 3 lives.",
  pace: "The pace is classic, brisk or instant.",
  picking: "Picking is by turns or together.",
  turnSeconds: "A turn lasts from 2 to 3600 whole seconds, or 0 for no clock.",
  onTimeout: "A time-out means eliminate or autoplay.",
});
