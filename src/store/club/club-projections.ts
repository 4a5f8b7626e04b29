import { type Compilable, type Kysely, sql } from "kysely";
import type { Result } from "../../game/events.ts";
import type { Schema } from "../database/schema.ts";
import { type Invite, spendingQuery } from "./club-invites.ts";
import { ALL_TIME, addingQuery, clubGainQueries } from "./standings-queries.ts";

/** A change to a club's rows that is written with one table's events. */
export type ClubProjection = { clubCode: string } & (
  | { kind: "club_table"; tableKind: Schema["club_tables"]["kind"]; at: number }
  | { kind: "club_joined"; at: number; invite?: Invite | undefined }
  | { kind: "club_left"; at: number }
  | { kind: "club_changed" }
  | { kind: "club_synced"; changes: number }
  | { kind: "club_results"; results: Result[] }
);

export function clubQueries(query: Kysely<Schema>, table_code: string, projection: ClubProjection): Compilable[] {
  const key = { club_code: projection.clubCode, table_code };
  const row = query.updateTable("club_tables").where((it) => it.and(key));
  const changes = sql<number>`club_tables.changes + 1`;
  switch (projection.kind) {
    case "club_table": {
      const { tableKind: kind, at: added_at } = projection;
      return [query.insertInto("club_tables").values({ ...key, kind, added_at, changes: 1 })];
    }
    case "club_joined": {
      const { at: added_at, invite } = projection;
      return [
        ...(invite ? [spendingQuery(query, invite)] : []),
        earlierGamesQuery(query, key),
        query
          .insertInto("club_tables")
          .values({ ...key, kind: "listed", added_at, changes: 1 })
          .onConflict((conflict) =>
            conflict.columns(["club_code", "table_code"]).doUpdateSet({ added_at, left_at: null, changes }),
          ),
      ];
    }
    case "club_left":
      return [row.set({ left_at: projection.at, seen_at: null, shows_season: null, changes })];
    case "club_changed":
      return [row.set({ changes })];
    case "club_synced":
      return [row.set({ told: projection.changes }).where("told", "<", projection.changes)];
    case "club_results": {
      const gains = projection.results.map(({ playerId: player_id, won }) => {
        return { player_id, wins: Number(won), losses: Number(!won), nights_won: 0 };
      });
      return clubGainQueries(query, projection.clubCode, gains);
    }
  }
}

/** Adds what a table has played to all time, unless it has been in this club before. */
function earlierGamesQuery(query: Kysely<Schema>, key: Record<"club_code" | "table_code", string>): Compilable {
  const { club_code, table_code } = key;
  return addingQuery(
    query,
    sql`select ${club_code}, ${sql.lit(ALL_TIME)}, player_id, wins, games - wins, 0 from ties
    where table_code = ${table_code} and games > 0
      and not exists (select 1 from club_tables where club_code = ${club_code} and table_code = ${table_code})`,
  );
}
