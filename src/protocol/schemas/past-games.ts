import { z } from "zod";
import { flag, next, player, text, time, whole } from "./view.ts";

const pastGame = z.object({
  number: whole,
  endedAt: time,
  players: z.array(player),
  winnerId: text.nullable(),
  /** Cut short, so it counted for nobody. */
  reset: flag,
});
export type PastGame = z.infer<typeof pastGame>;

export const pastGamesPage = z.object({ games: z.array(pastGame), next });
export type PastGamesPage = z.infer<typeof pastGamesPage>;

/**
 * Everyone's chance to win, in seat order: at the start, then after each roll and each departure, as they came.
 * Empty while a host has the odds hidden.
 */
export const oddsHistory = z.object({
  points: z.array(
    z.object({ afterRolls: whole, cause: z.enum(["start", "roll", "departure"]), odds: z.array(z.number()) }),
  ),
});
export type OddsHistory = z.infer<typeof oddsHistory>;
