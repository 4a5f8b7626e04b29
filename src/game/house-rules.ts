export type Pace = "classic" | "brisk" | "instant";

export interface HouseRules {
  lives: 1 | 2 | 3;
  pace: Pace;
  picking: "turns" | "together";
  /** 0 for no clock. */
  turnSeconds: number;
  onTimeout: "eliminate" | "autoplay";
}

export const CLASSIC_RULES: HouseRules = {
  lives: 3,
  pace: "classic",
  picking: "turns",
  turnSeconds: 600,
  onTimeout: "eliminate",
};

export const QUICK_RULES: HouseRules = {
  lives: 3,
  pace: "brisk",
  picking: "together",
  turnSeconds: 30,
  onTimeout: "autoplay",
};

export function sameRules(a: HouseRules, b: HouseRules): boolean {
  return (Object.keys(CLASSIC_RULES) as (keyof HouseRules)[]).every((rule) => a[rule] === b[rule]);
}

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;
