import type { Kysely } from "kysely";
import type { Result } from "../../game/events.ts";
import type { Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Statement } from "../database/database.ts";
import type { Schema } from "../database/schema.ts";
import { template } from "../template.ts";

/** An imported row, and what the standing that holds it gains by that. A gain may be negative. */
export interface ImportWrite extends Tally {
  id: string;
  name: string;
  holderId: string;
  gain: Tally;
}

/** Something kept beside a table's log, and written in the same transaction as the events that cause it. */
export type Projection =
  | { kind: "table"; name: string; ownerId: string; practice: boolean; at: number }
  | { kind: "due"; at: number | null; seq: number }
  | { kind: "snapshot"; version: number; state: string }
  | { kind: "seats"; playerIds: string[] }
  | { kind: "seed"; game: number; seed: string; commitment: string; seq: number }
  | { kind: "game_started" | "game_ended"; game: number; seq: number }
  /** Who has played here or is banned, so that no sweep has to read a log. */
  | { kind: "tied" | "untied"; playerId: string; tie: Schema["ties"]["kind"] }
  | { kind: "results"; results: Result[] }
  | { kind: "imported"; rows: ImportWrite[] }
  | { kind: "merged"; importedId: string; playerId: string; wins: number; losses: number }
  | { kind: "leaderboard_wiped" };

type At<Values = unknown> = Values & { code: string };
type Of<Kind extends Projection["kind"]> = At<Omit<Extract<Projection, { kind: Kind }>, "kind">>;

/** Gives the function that turns an entry into the statements that store it. */
export function entryWriter(query: Kysely<Schema>): (code: string, entry: Projection) => Statement[] {
  const addTable = template(
    ({ code, name, ownerId, practiceOf, at }: Omit<Of<"table">, "practice"> & { practiceOf: string | null }) =>
      query.insertInto("tables").values({ code, name, owner_id: ownerId, practice_of: practiceOf, created_at: at }),
  );
  const setDue = template(({ code, at, seq }: Of<"due">) =>
    query
      .updateTable("tables")
      .set({ due_at: at, due_seq: seq })
      .where("code", "=", code)
      // Never over what another server worked out from a later event.
      .where((it) => it.or([it("due_seq", "is", null), it("due_seq", "<=", seq)])),
  );
  const setSnapshot = template(({ code, version, state }: Of<"snapshot">) =>
    query
      .insertInto("snapshots")
      .values({ table_code: code, version, state })
      .onConflict((conflict) => conflict.column("table_code").doUpdateSet({ version, state })),
  );
  const clear = (table: "seats" | "standings" | "imports"): ((values: At) => Statement) =>
    template(({ code }: At) => query.deleteFrom(table).where("table_code", "=", code));
  const [clearSeats, clearStandings, clearImports] = [clear("seats"), clear("standings"), clear("imports")];
  const addSeat = template(({ code, playerId }: At<{ playerId: string }>) =>
    query.insertInto("seats").values({ table_code: code, player_id: playerId }),
  );
  type Tie = At<{ playerId: string; tie: Schema["ties"]["kind"] }>;
  const ties = {
    tied: template(({ code, playerId, tie }: Tie) =>
      query
        .insertInto("ties")
        .values({ player_id: playerId, table_code: code, kind: tie })
        .onConflict((conflict) => conflict.doNothing()),
    ),
    untied: template(({ code, playerId, tie }: Tie) =>
      query.deleteFrom("ties").where((it) => it.and({ player_id: playerId, table_code: code, kind: tie })),
    ),
  };
  const addGame = template(({ code, game, seed, commitment, seq }: Of<"seed">) =>
    query.insertInto("games").values({ table_code: code, number: game, seed, commitment, opened_seq: seq }),
  );
  const mark = (column: "started_seq" | "ended_seq"): ((values: At<{ game: number; seq: number }>) => Statement) =>
    template(({ code, game, seq }) =>
      query.updateTable("games").set(column, seq).where("table_code", "=", code).where("number", "=", game),
    );
  const marks = { game_started: mark("started_seq"), game_ended: mark("ended_seq") };
  const addToStanding = template(({ code, playerId, wins, losses }: At<Tally & { playerId: string }>) =>
    query
      .insertInto("standings")
      .values({ table_code: code, player_id: playerId, wins, losses })
      .onConflict((conflict) =>
        conflict.columns(["table_code", "player_id"]).doUpdateSet((it) => ({
          wins: it("standings.wins", "+", wins),
          losses: it("standings.losses", "+", losses),
        })),
      ),
  );
  const setImport = template(({ code, id, name, wins, losses }: At<ImportWrite>) =>
    query
      .insertInto("imports")
      .values({ table_code: code, id, name, wins, losses })
      .onConflict((conflict) => conflict.columns(["table_code", "id"]).doUpdateSet({ name, wins, losses })),
  );
  const markMerged = template(({ code, importedId, playerId }: Of<"merged">) =>
    query
      .updateTable("imports")
      .set({ merged_into: playerId })
      .where("table_code", "=", code)
      .where("id", "=", importedId),
  );
  const dropMerged = template(({ code, importedId }: Of<"merged">) =>
    query.deleteFrom("standings").where("table_code", "=", code).where("player_id", "=", importedId),
  );

  return (code, entry) => {
    switch (entry.kind) {
      case "table":
        return [addTable({ code, ...entry, practiceOf: entry.practice ? entry.ownerId : null })];
      case "due":
        return [setDue({ code, ...entry })];
      case "snapshot":
        return [setSnapshot({ code, ...entry })];
      case "seats":
        return [clearSeats({ code }), ...entry.playerIds.map((playerId) => addSeat({ code, playerId }))];
      case "seed":
        return [addGame({ code, ...entry })];
      case "game_started":
      case "game_ended":
        return [marks[entry.kind]({ code, ...entry })];
      case "tied":
      case "untied":
        return [ties[entry.kind]({ code, ...entry })];
      case "results":
        return entry.results.map(({ playerId, won }) =>
          addToStanding({ code, playerId, wins: Number(won), losses: Number(!won) }),
        );
      case "imported":
        return entry.rows.flatMap((row) => [
          setImport({ code, ...row }),
          addToStanding({ code, playerId: row.holderId, ...row.gain }),
        ]);
      case "merged":
        return [markMerged, dropMerged, addToStanding].map((statement) => statement({ code, ...entry }));
      case "leaderboard_wiped":
        return [clearStandings({ code }), clearImports({ code })];
    }
  };
}
