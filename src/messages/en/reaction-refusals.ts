import { messages } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const reactionRefusals = messages("reactionRefusals", {
  reactions_off: "The host has switched reactions off.",
  too_many_reactions: "That is a lot of reactions. Wait a moment.",
  too_many_table_reactions: "Everyone is reacting at once. Wait a moment.",
});
