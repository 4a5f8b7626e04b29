import { messages } from "../messages.ts";

/** What hosts read about letting newcomers in. */
export const approvalMessages = messages("approvalMessages", {
  waiting: "Waiting to be let in",
  asks: "<bdi>{name}</bdi><small>{others, plural, =0 {asks to join} other {and # more ask to join}}</small>",
  letIn: "Let in",
  admitted: "{name} is let in.",
  turnAway: "Turn away",
  turnedAway: "{name} is turned away.",
  turnAllAway: "Turn all away",
  turnAllAwayHint: "Only hosts see these names. Anyone who is turned away can ask again.",
  allTurnedAway: "Everyone who was waiting is turned away.",

  require: "Require approval",
  requireHint: "Anyone who has not played here waits until a host lets them in. Until then only hosts see their name.",
  required: "Newcomers now wait to be let in.",
  end: "End approval",
  endHint: "Newcomers wait until a host lets them in. Ending this lets in all who are waiting.",
  ended: "Anyone may join again.",
});
