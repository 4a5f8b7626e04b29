import type { ParamsOf, RuleReason, RuleRefusal } from "../../game/refusal.ts";
import { ruleRefusals } from "../../messages/en/refusals.ts";
import type { Refusal } from "../refusal.ts";
import { playerLabel } from "./labels.ts";

export const RULE_MESSAGES: { [Reason in RuleReason]: (params: ParamsOf<Reason>) => string } = {
  ...ruleRefusals,
  not_starter: ({ starter }) => ruleRefusals.not_starter({ starter: playerLabel(starter) }),
  not_ready: ({ names }) => ruleRefusals.not_ready({ names: names.map(playerLabel) }),
  no_picks_to_replace: ({ name }) => ruleRefusals.no_picks_to_replace({ name: playerLabel(name) }),
  number_taken: ({ taken }) => {
    const names = [...new Set(taken.map(({ name }) => playerLabel(name)))];
    return ruleRefusals.number_taken({ count: names.length, names, numbers: taken.map(({ number }) => number) });
  },
};

/** Adds the words to one of the rules' refusals. */
export function explain<Reason extends RuleReason>(refusal: RuleRefusal<Reason>): Refusal {
  return { ...refusal, message: RULE_MESSAGES[refusal.reason](refusal.params) };
}
