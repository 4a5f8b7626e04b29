import type { ParamsOf, RuleReason, RuleRefusal } from "../../game/refusal.ts";
import { ruleRefusalParts, ruleRefusals } from "../../messages/en/refusals.ts";
import type { Refusal } from "../refusal.ts";

const MESSAGES: { [Reason in RuleReason]: (params: ParamsOf<Reason>) => string } = {
  ...ruleRefusals,
  number_taken: ({ taken }) => ruleRefusals.number_taken({ claims: taken.map(ruleRefusalParts.claim) }),
};

/** Adds the words to one of the rules' refusals. */
export function explain<Reason extends RuleReason>(refusal: RuleRefusal<Reason>): Refusal {
  return { ...refusal, message: MESSAGES[refusal.reason](refusal.params) };
}
