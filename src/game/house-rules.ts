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

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;
