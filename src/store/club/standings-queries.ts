import { type Compilable, type Kysely, type RawBuilder, sql } from "kysely";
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
  const rows = [underWay, ALL_TIME].flatMap((season) =>
    gains.map(({ player_id, wins, losses, nights_won }) => [club_code, season, player_id, wins, losses, nights_won]),
  );
  return [addingQuery(query, sql`values ${sql.join(rows.map((row) => sql`(${sql.join(row)})`))}`)];
}

/** Adds rows of (club, season, player, wins, losses, nights won) to those that are there. */
export function addingQuery(query: Kysely<Schema>, rows: RawBuilder<unknown>): Compilable {
  const insert = sql`insert into club_standings (club_code, season, player_id, wins, losses, nights_won) ${rows}
    on conflict (club_code, season, player_id) do update set wins = club_standings.wins + excluded.wins,
      losses = club_standings.losses + excluded.losses, nights_won = club_standings.nights_won + excluded.nights_won`;
  return { compile: () => insert.compile(query) };
}
