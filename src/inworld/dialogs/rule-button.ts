import type { HouseRules, RuleName } from "../../game/house-rules.ts";
import { ruleDialogChoices } from "../../messages/en/inworld-rules.ts";
import { durationText } from "../../protocol/text/captions.ts";

/** The label of the button that sets one rule to what it is in these rules. */
export function ruleButton(name: RuleName, rules: HouseRules): string {
  return ruleDialogChoices[name]({ ...rules, turnTime: durationText(rules.turnSeconds) });
}
