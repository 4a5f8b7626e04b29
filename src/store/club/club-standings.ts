import { type Kysely, type RawBuilder, sql } from "kysely";
import type { ClubStanding } from "../../protocol/schemas/clubs.ts";
import type { Schema } from "../database/schema.ts";

/** The order of `club_standings_by_rank`. */
export const BY_RANK = sql`wins desc, nights_won desc, losses, player_id`;

/** A club's standings, by season. Results are added to them by `clubGainQueries`. */
export class ClubStandings {
  constructor(private readonly query: Kysely<Schema>) {}

  async page(
    clubCode: string,
    season: number,
    offset: number,
    limit: number,
  ): Promise<{ rows: ClubStanding[]; next: number | null }> {
    // The rows before the page are passed over in the index alone, before any name is looked up.
    const ranked = rowsOf(this.query, clubCode, season).orderBy(BY_RANK);
    const rows = await named(this.query, clubCode, ranked.limit(limit + 1).offset(offset));
    return { rows: rows.slice(0, limit), next: rows.length > limit ? offset + limit : null };
  }
}

/** Too slow for the main thread. */
export function allStandings(query: Kysely<Schema>, clubCode: string, season: number): Promise<ClubStanding[]> {
  return named(query, clubCode, rowsOf(query, clubCode, season));
}

function rowsOf(query: Kysely<Schema>, club_code: string, season: number) {
  const rows = query.selectFrom("club_standings").select(["player_id", "wins", "losses", "nights_won"]);
  return rows.where((it) => it.and({ club_code, season }));
}

async function named(
  query: Kysely<Schema>,
  clubCode: string,
  rows: ReturnType<typeof rowsOf>,
): Promise<ClubStanding[]> {
  const found = await query
    .selectFrom(rows.as("listed"))
    .select(["player_id", shownName(clubCode, "listed.player_id").as("name"), "wins", "losses", "nights_won"])
    .orderBy(BY_RANK)
    .execute();
  return found.map(({ player_id: playerId, name, wins, losses, nights_won: nightsWon }) => {
    return { playerId, name, wins, losses, games: wins + losses, nightsWon };
  });
}

/** What the club calls the player whose id is in this column. */
export function shownName(clubCode: string, column: string): RawBuilder<string> {
  const id = sql.ref(column);
  return sql`coalesce(
    (select stand_in from club_people where club_people.club_code = ${clubCode} and club_people.player_id = ${id}),
    (select name from players where players.id = ${id}), '')`;
}
