import type { Compilable, Kysely } from "kysely";
import type { Result } from "../../game/events.ts";
import { type ClubProjection, clubQueries } from "../club/club-projections.ts";
import type { Schema } from "../database/schema.ts";
import { type RemovalProjection, removalQueries } from "../identity/removals.ts";
import { tallyQuery } from "../identity/tallies.ts";
import { gainQueries, type LeaderboardProjection, leaderboardQueries } from "./leaderboard-projections.ts";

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
  | RemovalProjection
  | { kind: "results"; results: Result[] }
  | ClubProjection
  | LeaderboardProjection;

export function queriesFor(query: Kysely<Schema>, table_code: string, projection: Projection): Compilable[] {
  if ("clubCode" in projection) return clubQueries(query, table_code, projection);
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
        query.deleteFrom("seats").where("table_code", "=", table_code),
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
    case "mentioned":
    case "rewrite_due":
    case "removal_told":
      return removalQueries(query, table_code, projection);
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
        ...gainQueries(
          query,
          table_code,
          projection.results.map(({ playerId, won }) => [playerId, { wins: Number(won), losses: Number(!won) }]),
        ),
        ...projection.results.map((result) => tallyQuery(query, table_code, result)),
      ];
    default:
      return leaderboardQueries(query, table_code, projection);
  }
}
