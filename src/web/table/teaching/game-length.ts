import type { HouseRules } from "../../../game/house-rules.ts";
import { TIMINGS } from "../../../game/pacing.ts";

// How long a person is taken to need, once it is their turn.
const PICK_MS = 3000;
const ROLL_MS = 1500;

/**
 * By mode and number of players, the exact means of a game with three lives. A turn is one player's picks or gift in one
 * round. Vendetta's are for targets chosen at random and no ghosts' votes, and its duel has no turns.
 */
export const MEAN_GAMES: Record<HouseRules["mode"], Record<number, { rolls: number; turns: number }>> = {
  classic: {
    6: { rolls: 32.9, turns: 155.9 },
    7: { rolls: 38.0, turns: 198.8 },
    8: { rolls: 44.8, turns: 264.6 },
    9: { rolls: 54.3, turns: 368.8 },
    10: { rolls: 70.7, turns: 563.7 },
  },
  vendetta: {
    6: { rolls: 26.0, turns: 111.6 },
    7: { rolls: 30.5, turns: 147.8 },
    8: { rolls: 35.7, turns: 196.9 },
    9: { rolls: 41.8, turns: 262.5 },
    10: { rolls: 49.2, turns: 350.2 },
  },
};

/** The expected length of a game of six to ten players with three lives each. */
export function expectedMinutes(players: number, { mode, pace, picking }: HouseRules): number {
  const { rolls, turns } = MEAN_GAMES[mode][players] ?? { rolls: 0, turns: 1 };
  const { reveal, status } = TIMINGS[pace];
  const picksMs = PICK_MS * (picking === "turns" ? turns / rolls : 1);
  // Picking goes on while the last roll's status shows, and the next roll waits for both.
  const roundMs = Math.max(reveal + picksMs, status) + ROLL_MS;
  return Math.round((rolls * roundMs) / 60_000);
}
