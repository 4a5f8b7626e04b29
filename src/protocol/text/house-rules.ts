import { type HouseRules, RULE_NAMES, type RuleName } from "../../game/house-rules.ts";
import { houseRuleMessages } from "../../messages/en/house-rules.ts";
import { shortList } from "../../messages/messages.ts";
import { durationText } from "./captions.ts";

type Part = "label" | "choice" | "summary";

const MESSAGES: Record<
  RuleName,
  Record<Part, (values: HouseRules & { turnTime: string }) => string>
> = houseRuleMessages;

/** One of a rule's messages, as it reads under these rules. */
export function ruleText(name: RuleName, part: Part, rules: HouseRules): string {
  return MESSAGES[name][part]({ ...rules, turnTime: durationText(rules.turnSeconds) });
}

/** "3 lives, classic pace, picking in turn, no turn clock". */
export function rulesText(rules: HouseRules): string {
  return shortList(RULE_NAMES.map((name) => ruleText(name, "summary", rules)).filter(Boolean));
}
