/** The parts of the big board that an address can ask for alone. */
export const PANELS = ["scoreboard", "status", "leaderboard", "dice"] as const;
