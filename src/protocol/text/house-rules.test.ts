import { expect, test } from "vitest";
import { CLASSIC_RULES, HOUSE_RULES, RULE_NAMES } from "../../game/house-rules.ts";
import { houseRuleMessages } from "../../messages/en/house-rules.ts";
import { ruleChangesSchema } from "../schemas/house-rules.ts";
import { ruleText } from "./house-rules.ts";

test.each(RULE_NAMES)("every choice of %s is accepted, and has words of its own", (name) => {
  const { choices, dialogChoices = [], default: byDefault } = HOUSE_RULES[name];
  const values = [...new Set([byDefault, ...choices, ...dialogChoices])];
  for (const value of values) expect(ruleChangesSchema.parse({ [name]: value })).toEqual({ [name]: value });
  for (const part of ["choice", "dialogChoice", "summary"]) {
    const words = values.map((value) => ruleText(name, part, { ...CLASSIC_RULES, [name]: value }));
    expect(new Set(words).size, `${part}: ${words}`).toBe(values.length);
  }
});

test("the catalogue has words for the rules that exist, and no others", () => {
  expect(Object.keys(houseRuleMessages)).toEqual(RULE_NAMES);
});
