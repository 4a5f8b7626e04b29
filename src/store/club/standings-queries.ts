import { type Compilable, type Kysely, sql } from "kysely";
import type { Schema } from "../database/schema.ts";

export const ALL_TIME = 0;

interface ClubGain {
  player_id: string;
  wins: number;
  losses: number;
  nights_won: number;
}

/** Adds to the season under way and to all time. It belongs in the transaction that stores the result. */
export function clubGainQueries(query: Kysely<Schema>, club_code: string, gains: ClubGain[]): Compilable[] {
  if (gains.length === 0) return [];
  const underWay = sql<number>`(select season from clubs where code = ${club_code})`;
  const rows = [underWay, ALL_TIME].flatMap((season) => gains.map((gain) => ({ club_code, season, ...gain })));
  const added = (column: keyof ClubGain) =>
    sql<number>`${sql.ref(`club_standings.${column}`)} + ${sql.ref(`excluded.${column}`)}`;
  return [
    query
      .insertInto("club_standings")
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(["club_code", "season", "player_id"])
          .doUpdateSet({ wins: added("wins"), losses: added("losses"), nights_won: added("nights_won") }),
      ),
  ];
}
