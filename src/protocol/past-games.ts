import type { Player } from "../game/table.ts";

export interface PastGame {
  number: number;
  endedAt: number;
  players: Player[];
  winnerId: string | null;
  /** Cut short, so it counted for nobody. */
  reset: boolean;
}

/** `GET /api/tables/:code/games?before=NUMBER`, newest first. `next` is the next page's `before`. */
export interface PastGamesPage {
  games: PastGame[];
  next: number | null;
}

/** `GET /api/tables/:code/games/:number/odds`, once the game has ended. */
export interface OddsHistory {
  /**
   * Everyone's chance to win, in seat order: at the start, then after each roll and each departure, as they came.
   * Empty while a host has the odds hidden.
   */
  points: { afterRolls: number; cause: "start" | "roll" | "departure"; odds: number[] }[];
}
