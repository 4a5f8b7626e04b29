import { expect, test } from "vitest";
import { CLASSIC_RULES, HOUSE_RULES, type HouseRules, RULE_NAMES } from "../../game/house-rules.ts";
import { ruleButton } from "../../inworld/dialogs/rule-button.ts";
import { houseRuleMessages } from "../../messages/en/house-rules.ts";
import { ruleChangesSchema } from "../schemas/house-rules.ts";
import { ruleText } from "./house-rules.ts";

test.each(RULE_NAMES)("every choice of %s is accepted, and has words of its own", (name) => {
  const { choices, dialogChoices = [], default: byDefault } = HOUSE_RULES[name];
  const values = [...new Set([byDefault, ...choices, ...dialogChoices])];
  for (const value of values) expect(ruleChangesSchema.parse({ [name]: value })).toEqual({ [name]: value });
  for (const part of ["choice", "summary", "button"] as const) {
    const wordsFor = (rules: HouseRules) => (part === "button" ? ruleButton(name, rules) : ruleText(name, part, rules));
    const words = values.map((value) => wordsFor({ ...CLASSIC_RULES, [name]: value }));
    expect(new Set(words).size, `${part}: ${words}`).toBe(values.length);
  }
});

test("the catalogue has words for the rules that exist, and no others", () => {
  expect(Object.keys(houseRuleMessages)).toEqual(RULE_NAMES);
});
