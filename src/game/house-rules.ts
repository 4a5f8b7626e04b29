export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;

export interface HouseRule {
  /** Classic's value. Tables, events and records from before a rule existed get it too. */
  default: string | number;
  /** What the menus offer and, unless there is a `range`, all that is allowed. */
  choices: readonly (string | number)[];
  /** What an in-world dialog offers, where that is less. */
  dialogChoices?: readonly (string | number)[];
  /** Any whole number in it is allowed, besides the choices. */
  range?: { min: number; max: number };
}

/** The type, the schema, both menus and the summary all come from this. */
export const HOUSE_RULES = {
  mode: { default: "classic", choices: ["classic", "vendetta"] },
  lives: { default: 3, choices: [1, 2, 3] },
  pace: { default: "classic", choices: ["classic", "brisk", "instant"], dialogChoices: ["classic", "brisk"] },
  picking: { default: "turns", choices: ["turns", "together"] },
  /** 0 for no clock. */
  turnSeconds: {
    default: 600,
    choices: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 900, 1800, 3600],
    dialogChoices: [30, 60, 120, 300, 600, 1800, 0],
    range: { min: 2, max: 3600 },
  },
  onTimeout: { default: "eliminate", choices: ["eliminate", "autoplay"] },
} as const satisfies Record<string, HouseRule>;

export type RuleName = keyof typeof HOUSE_RULES;

type ValueOf<Rule extends HouseRule> = Rule extends { range: object } ? number : Rule["choices"][number];

export type HouseRules = { [Name in RuleName]: ValueOf<(typeof HOUSE_RULES)[Name]> };

export const RULE_NAMES = Object.keys(HOUSE_RULES) as RuleName[];

export const CLASSIC_RULES = Object.fromEntries(
  RULE_NAMES.map((name) => [name, HOUSE_RULES[name].default]),
) as HouseRules;

export const QUICK_RULES = withDefaults({ pace: "brisk", picking: "together", turnSeconds: 30, onTimeout: "autoplay" });

export const PRESETS = [
  { name: "classic", rules: CLASSIC_RULES },
  { name: "quick", rules: QUICK_RULES },
  { name: "vendetta", rules: { ...QUICK_RULES, mode: "vendetta" } },
] as const;

export function withDefaults(rules: Partial<HouseRules> = {}): HouseRules {
  return { ...CLASSIC_RULES, ...rules };
}

export function sameRules(a: HouseRules, b: HouseRules): boolean {
  return RULE_NAMES.every((name) => a[name] === b[name]);
}
