import { z } from "zod";
import { HOUSE_RULES, type HouseRule, type HouseRules, RULE_NAMES, type RuleName } from "../../game/house-rules.ts";

type Shape = { [Name in RuleName]: z.ZodType<HouseRules[Name]> };

/** Changes to the rules, as a host sends them. */
export const ruleChangesSchema = z.strictObject(shapeOf(valueSchema)).partial();

/** Every rule, as the server gives them. */
export const houseRulesSchema = z.object(shapeOf(valueSchema));

/** The rules in a saved record, which may be older than some of them. */
export const savedRulesSchema = z.object(shapeOf((name) => valueSchema(name).default(HOUSE_RULES[name].default)));

function shapeOf(schemaFor: (name: RuleName) => z.ZodType): Shape {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, schemaFor(name)])) as Shape;
}

/** Its error is the rule's name, from which `refusalOfInput` finds the words. */
function valueSchema(name: RuleName): z.ZodType {
  const { choices, range }: HouseRule = HOUSE_RULES[name];
  if (!range) return z.literal(choices, { error: name });
  return z
    .int({ error: name })
    .min(Math.min(range.min, ...choices.map(Number)), name)
    .max(range.max, name)
    .refine((value) => value >= range.min || choices.includes(value), name);
}
