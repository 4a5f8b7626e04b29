import type { Compilable, Kysely } from "kysely";
import type { Result } from "../../game/events.ts";
import type { Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Schema } from "../database/schema.ts";
import { tallyQuery } from "../identity/tallies.ts";

/** An imported row, and what the leaderboard row of `holderId` gains by that. A gain may be negative. */
export interface ImportWrite extends Tally {
  id: string;
  name: string;
  holderId: string;
  gain: Tally;
}

/** A change to rows derived from a table's log, written in the same transaction as the events that cause it. */
export type Projection =
  | { kind: "table"; name: string; ownerId: string; practice: boolean; at: number }
  | { kind: "table_renamed"; name: string }
  | { kind: "due"; at: number | null; seq: number }
  | { kind: "snapshot"; version: number; state: string }
  | { kind: "seats"; playerIds: string[] }
  | { kind: "seed"; game: number; seed: string; commitment: string; seq: number }
  | { kind: "game_started" | "game_ended"; game: number; seq: number }
  /** Who has played here or is banned, so that the cleanup job never reads a log. */
  | { kind: "tied" | "untied"; playerId: string; tie: Schema["ties"]["kind"] }
  | { kind: "results"; results: Result[] }
  | { kind: "imported"; rows: ImportWrite[] }
  | { kind: "merged"; importedId: string; playerId: string; wins: number; losses: number }
  | { kind: "row_removed"; playerId: string }
  | { kind: "name_hidden"; playerId: string; name: string }
  | { kind: "leaderboard_wiped"; seq?: number };

type Gain = [playerId: string, gain: Tally];

const ROWS_A_STATEMENT = 100;

export function queriesFor(query: Kysely<Schema>, table_code: string, projection: Projection): Compilable[] {
  const rowsOf = (table: "seats" | "standings" | "imports") =>
    query.deleteFrom(table).where("table_code", "=", table_code);
  const addToLeaderboard = (gains: Gain[]): Compilable[] =>
    inBatches(totalsOf(gains)).map((rows) =>
      query
        .insertInto("standings")
        .values(rows.map((row) => ({ table_code, ...row })))
        .onConflict((conflict) =>
          conflict.columns(["table_code", "player_id"]).doUpdateSet((it) => ({
            wins: it("standings.wins", "+", it.ref("excluded.wins")),
            losses: it("standings.losses", "+", it.ref("excluded.losses")),
          })),
        ),
    );

  switch (projection.kind) {
    case "table": {
      const { name, ownerId: owner_id, practice, at: created_at } = projection;
      const row = { code: table_code, name, owner_id, practice_of: practice ? owner_id : null, created_at };
      return [query.insertInto("tables").values(row)];
    }
    case "table_renamed":
      return [query.updateTable("tables").set({ name: projection.name }).where("code", "=", table_code)];
    case "due": {
      const { at: due_at, seq: due_seq } = projection;
      const update = query.updateTable("tables").set({ due_at, due_seq }).where("code", "=", table_code);
      // Never over what another server worked out from a later event.
      return [update.where((it) => it.or([it("due_seq", "is", null), it("due_seq", "<=", due_seq)]))];
    }
    case "snapshot": {
      const { version, state } = projection;
      const insert = query.insertInto("snapshots").values({ table_code, version, state });
      return [insert.onConflict((conflict) => conflict.column("table_code").doUpdateSet({ version, state }))];
    }
    case "seats":
      return [
        rowsOf("seats"),
        ...projection.playerIds.map((player_id) => query.insertInto("seats").values({ table_code, player_id })),
      ];
    case "seed": {
      const { game: number, seed, commitment, seq: opened_seq } = projection;
      return [query.insertInto("games").values({ table_code, number, seed, commitment, opened_seq })];
    }
    case "game_started":
    case "game_ended": {
      const game = query.updateTable("games").where((it) => it.and({ table_code, number: projection.game }));
      return [game.set(projection.kind === "game_started" ? "started_seq" : "ended_seq", projection.seq)];
    }
    case "tied":
    case "untied": {
      const tie = { player_id: projection.playerId, table_code, kind: projection.tie };
      if (projection.kind === "untied") return [query.deleteFrom("ties").where((it) => it.and(tie))];
      return [
        query
          .insertInto("ties")
          .values(tie)
          .onConflict((conflict) => conflict.doNothing()),
      ];
    }
    case "results":
      return [
        ...addToLeaderboard(
          projection.results.map(({ playerId, won }) => [playerId, { wins: Number(won), losses: Number(!won) }]),
        ),
        ...projection.results.map((result) => tallyQuery(query, table_code, result)),
      ];
    case "imported":
      return [
        ...inBatches(projection.rows).map((rows) =>
          query
            .insertInto("imports")
            .values(rows.map(({ id, name, wins, losses }) => ({ table_code, id, name, wins, losses })))
            .onConflict((conflict) =>
              conflict.columns(["table_code", "id"]).doUpdateSet(({ ref }) => ({
                name: ref("excluded.name"),
                wins: ref("excluded.wins"),
                losses: ref("excluded.losses"),
              })),
            ),
        ),
        ...addToLeaderboard(projection.rows.map(({ holderId, gain }) => [holderId, gain])),
      ];
    case "merged": {
      const { importedId: id, playerId } = projection;
      return [
        query
          .updateTable("imports")
          .set({ merged_into: playerId })
          .where((it) => it.and({ table_code, id })),
        rowsOf("standings").where("player_id", "=", id),
        ...addToLeaderboard([[playerId, projection]]),
      ];
    }
    case "row_removed": {
      const { playerId } = projection;
      return [
        rowsOf("standings").where("player_id", "=", playerId),
        // What was merged into the row goes too, or importing it again would add only the difference.
        rowsOf("imports").where((it) => it.or({ id: playerId, merged_into: playerId })),
      ];
    }
    case "name_hidden":
      return [];
    case "leaderboard_wiped":
      return [rowsOf("standings"), rowsOf("imports")];
  }
}

/** One row a player, since PostgreSQL will not update a row twice in one statement. */
function totalsOf(gains: Gain[]): (Tally & { player_id: string })[] {
  const totals = new Map<string, Tally>();
  for (const [playerId, { wins, losses }] of gains) {
    const total = totals.get(playerId) ?? { wins: 0, losses: 0 };
    totals.set(playerId, { wins: total.wins + wins, losses: total.losses + losses });
  }
  return [...totals].map(([player_id, total]) => ({ player_id, ...total }));
}

function inBatches<Row>(rows: Row[]): Row[][] {
  const starts = Array.from(
    { length: Math.ceil(rows.length / ROWS_A_STATEMENT) },
    (_, batch) => batch * ROWS_A_STATEMENT,
  );
  return starts.map((start) => rows.slice(start, start + ROWS_A_STATEMENT));
}
