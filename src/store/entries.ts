import type { Compilable, Kysely } from "kysely";
import type { Result } from "../game/events.ts";
import type { Tally } from "../protocol/old-records.ts";
import type { Schema } from "./schema.ts";

/** An imported row, and what the standing that holds it gains by that. A gain may be negative. */
export interface ImportWrite extends Tally {
  id: string;
  name: string;
  holderId: string;
  gain: Tally;
}

/** Something kept beside a table's log, and written in the same transaction as the events that cause it. */
export type Entry =
  | { kind: "table"; name: string; ownerId: string; practice: boolean; at: number }
  | { kind: "due"; at: number | null; seq: number }
  | { kind: "snapshot"; version: number; state: string }
  | { kind: "seats"; playerIds: string[] }
  | { kind: "seed"; game: number; seed: string; commitment: string; seq: number }
  | { kind: "game_started" | "game_ended"; game: number; seq: number }
  | { kind: "results"; results: Result[] }
  | { kind: "imported"; rows: ImportWrite[] }
  | { kind: "merged"; importedId: string; playerId: string; wins: number; losses: number }
  | { kind: "leaderboard_wiped" };

export function queriesFor(query: Kysely<Schema>, table_code: string, entry: Entry): Compilable[] {
  switch (entry.kind) {
    case "table": {
      const { name, ownerId: owner_id, practice, at: created_at } = entry;
      const practice_of = practice ? owner_id : null;
      return [query.insertInto("tables").values({ code: table_code, name, owner_id, practice_of, created_at })];
    }
    case "due": {
      const due = query
        .updateTable("tables")
        .set({ due_at: entry.at, due_seq: entry.seq })
        .where("code", "=", table_code);
      // Never over what another server worked out from a later event.
      return [due.where((it) => it.or([it("due_seq", "is", null), it("due_seq", "<=", entry.seq)]))];
    }
    case "snapshot": {
      const snapshot = { version: entry.version, state: entry.state };
      const insert = query.insertInto("snapshots").values({ table_code, ...snapshot });
      return [insert.onConflict((conflict) => conflict.column("table_code").doUpdateSet(snapshot))];
    }
    case "seats":
      return [
        query.deleteFrom("seats").where("table_code", "=", table_code),
        ...entry.playerIds.map((player_id) => query.insertInto("seats").values({ table_code, player_id })),
      ];
    case "seed": {
      const { game: number, seed, commitment, seq: opened_seq } = entry;
      return [query.insertInto("games").values({ table_code, number, seed, commitment, opened_seq })];
    }
    case "game_started":
    case "game_ended": {
      const column = entry.kind === "game_started" ? "started_seq" : "ended_seq";
      const games = query.updateTable("games").set(column, entry.seq);
      return [games.where("table_code", "=", table_code).where("number", "=", entry.game)];
    }
    case "leaderboard_wiped":
      return [
        query.deleteFrom("standings").where("table_code", "=", table_code),
        query.deleteFrom("imports").where("table_code", "=", table_code),
      ];
    case "imported":
      return storeImports(query, table_code, entry.rows);
    case "merged": {
      const { importedId, playerId: player_id, wins, losses } = entry;
      const imports = query.updateTable("imports").set({ merged_into: player_id });
      return [
        imports.where("table_code", "=", table_code).where("id", "=", importedId),
        query.deleteFrom("standings").where("table_code", "=", table_code).where("player_id", "=", importedId),
        addToStanding(query, { table_code, player_id, wins, losses }),
      ];
    }
    case "results":
      return entry.results.map(({ playerId, won }) =>
        addToStanding(query, { table_code, player_id: playerId, wins: won ? 1 : 0, losses: won ? 0 : 1 }),
      );
  }
}

function addToStanding(query: Kysely<Schema>, row: Schema["standings"]): Compilable {
  return query
    .insertInto("standings")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["table_code", "player_id"]).doUpdateSet((it) => ({
        wins: it("standings.wins", "+", it.ref("excluded.wins")),
        losses: it("standings.losses", "+", it.ref("excluded.losses")),
      })),
    );
}

/** Each statement is compiled once and given every row's values, because compiling costs more than running. */
function storeImports(query: Kysely<Schema>, table_code: string, rows: ImportWrite[]): Compilable[] {
  const record = query
    .insertInto("imports")
    .values({ table_code, id: "", name: "", wins: 0, losses: 0 })
    .onConflict((conflict) =>
      conflict.columns(["table_code", "id"]).doUpdateSet((it) => ({
        name: it.ref("excluded.name"),
        wins: it.ref("excluded.wins"),
        losses: it.ref("excluded.losses"),
      })),
    )
    .compile();
  const standing = addToStanding(query, { table_code, player_id: "", wins: 0, losses: 0 }).compile();
  return rows.flatMap(({ id, name, wins, losses, holderId, gain }) => [
    { compile: () => ({ ...record, parameters: [table_code, id, name, wins, losses] }) },
    { compile: () => ({ ...standing, parameters: [table_code, holderId, gain.wins, gain.losses] }) },
  ]);
}
