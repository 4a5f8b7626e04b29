import { type Compilable, type Kysely, type RawBuilder, sql } from "kysely";
import type { Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Schema } from "../database/schema.ts";
import { newId } from "../random-keys.ts";

export type Gain = [playerId: string, gain: Tally];

/** None of these takes longer on a large leaderboard. What would is left to `LeaderboardBacklog`. */
export type LeaderboardProjection =
  /** `pages` are made by `importPages`. `gains` go to the players whom its rows were merged into, and may be negative. */
  | { kind: "imported"; pages: string[]; gains: Gain[] }
  | { kind: "merged"; importedId: string; playerId: string; wins: number; losses: number }
  | { kind: "row_removed"; playerId: string }
  | { kind: "name_hidden"; playerId: string; name: string }
  | { kind: "leaderboard_wiped"; seq: number };

const ROWS_A_STATEMENT = 100;

/** The `seq` of a table's last wipe. Only the rows of this edition are on its leaderboard. */
export function currentEdition(code: string | RawBuilder<unknown>): RawBuilder<number> {
  return sql`coalesce((select seq from wipes where wipes.table_code = ${code}), 0)`;
}

export function leaderboardQueries(
  query: Kysely<Schema>,
  table_code: string,
  projection: LeaderboardProjection,
): Compilable[] {
  const rowsOf = (table: "standings" | "imports" | "pending_imports") =>
    query.deleteFrom(table).where("table_code", "=", table_code);
  // As a subquery, because a plain delete would walk all of the table's imports instead of the index of merged ones.
  const merged = query
    .selectFrom("imports")
    .select("id")
    .where("table_code", "=", table_code)
    .where("merged_into", "is not", null);

  switch (projection.kind) {
    case "imported":
      return [
        ...projection.pages.map((entries) =>
          query.insertInto("pending_imports").values({ table_code, id: newId(), entries }),
        ),
        ...gainQueries(query, table_code, projection.gains),
      ];
    case "merged": {
      const { importedId: id, playerId } = projection;
      return [
        query
          .updateTable("imports")
          .set({ merged_into: playerId })
          .where((it) => it.and({ table_code, id })),
        rowsOf("standings").where("player_id", "=", id),
        ...gainQueries(query, table_code, [[playerId, projection]]),
      ];
    }
    case "row_removed":
      return [
        rowsOf("standings").where("player_id", "=", projection.playerId),
        rowsOf("imports").where("id", "=", projection.playerId),
        // What was merged into the row goes too, or importing it again would add only the difference.
        rowsOf("imports").where("id", "in", merged.where("merged_into", "=", projection.playerId)),
      ];
    case "name_hidden": {
      // It is kept on the ban, so lifting that shows the player's own name again.
      const ban = { player_id: projection.playerId, table_code, kind: "banned" } as const;
      return [
        query
          .updateTable("ties")
          .set({ stand_in: projection.name })
          .where((it) => it.and(ban)),
      ];
    }
    case "leaderboard_wiped": {
      const wipe = { seq: projection.seq, cleared: null };
      return [
        rowsOf("pending_imports"),
        rowsOf("imports").where("id", "in", merged),
        query
          .insertInto("wipes")
          .values({ table_code, ...wipe })
          .onConflict((conflict) => conflict.column("table_code").doUpdateSet(wipe)),
      ];
    }
  }
}

export function gainQueries(query: Kysely<Schema>, table_code: string, gains: Gain[]): Compilable[] {
  // A row from before a wipe that is not yet deleted starts again from nothing.
  const added = (column: keyof Tally) => sql<number>`${sql.ref(`excluded.${column}`)}
    + case when standings.edition = excluded.edition then ${sql.ref(`standings.${column}`)} else 0 end`;
  return inBatches(totalsOf(gains), ROWS_A_STATEMENT).map((rows) =>
    query
      .insertInto("standings")
      .values(
        rows.map(([player_id, tally]) => ({ table_code, player_id, ...tally, edition: currentEdition(table_code) })),
      )
      .onConflict((conflict) =>
        conflict
          .columns(["table_code", "player_id"])
          .doUpdateSet({ wins: added("wins"), losses: added("losses"), edition: sql.ref("excluded.edition") }),
      ),
  );
}

/** One gain a player, since PostgreSQL will not update a row twice in one statement. */
export function totalsOf(gains: Gain[]): Gain[] {
  const totals = new Map<string, Tally>();
  for (const [playerId, { wins, losses }] of gains) {
    const total = totals.get(playerId) ?? { wins: 0, losses: 0 };
    totals.set(playerId, { wins: total.wins + wins, losses: total.losses + losses });
  }
  return [...totals];
}

export function inBatches<Row>(rows: Row[], size: number): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}
