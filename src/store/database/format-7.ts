import { type Compilable, sql } from "kysely";
import type { Database } from "./database.ts";
import { mentionsFromLogs, wipesFromLogs } from "./rows-from-logs.ts";
import { index, table } from "./schema-steps.ts";

export function toFormat7(database: Database): Compilable[] {
  return [...moderationSteps(database), ...erasureSteps(database), ...leaderboardSteps(database)];
}

function moderationSteps(database: Database): Compilable[] {
  const { schema } = database.query;
  return [
    schema.alterTable("players").addColumn("banned_at", "bigint"),
    schema.alterTable("tables").addColumn("closed_at", "bigint"),
    index(database, "players", ["created_at", "id"]),
    index(database, "tables", ["created_at", "code"]),
    index(database, "tables", ["closed_at"]).where("closed_at", "is not", null),
    table(database, "operator_keys", ["hash"], { hash: "text", kind: "text", expires_at: "bigint" }),
    table(database, "reports", ["id"], {
      id: "text",
      about: "text",
      player_id: "text",
      table_code: "text",
      shown: "text",
      times: "integer",
      reported_at: "bigint",
    }),
    index(database, "reports", ["player_id"]),
    index(database, "reports", ["table_code"]),
    index(database, "reports", ["reported_at", "id"]),
    table(database, "operator_actions", ["at", "id"], {
      at: "bigint",
      id: "text",
      action: "text",
      player_id: "text?",
      table_code: "text?",
    }),
  ];
}

function erasureSteps(database: Database): Compilable[] {
  const playerAtTable = { player_id: "text", table_code: "text" } as const;
  return [
    database.query.schema.alterTable("players").addColumn("erased_at", "bigint"),
    database.query.schema.alterTable("players").addColumn("removed_name", "text"),
    database.query.schema.alterTable("players").addColumn("removed_picture", "text"),
    index(database, "players", ["erased_at"]).where("erased_at", "is not", null),
    table(database, "mentions", ["player_id", "table_code"], playerAtTable),
    index(database, "mentions", ["table_code"]),
    mentionsFromLogs(database),
    table(database, "removals", ["player_id", "table_code", "what"], { ...playerAtTable, what: "text" }),
    table(database, "rewrites", ["table_code", "seq"], { table_code: "text", seq: "integer", done_seq: "integer" }),
  ];
}

function leaderboardSteps(database: Database): Compilable[] {
  const { schema } = database.query;
  return [
    table(database, "wipes", ["table_code"], { table_code: "text", seq: "integer", cleared: "integer?" }),
    index(database, "wipes", ["table_code"]).where(sql.ref("cleared"), "is", null),
    schema.alterTable("standings").addColumn("edition", "integer", (column) => column.notNull().defaultTo(0)),
    schema.dropIndex("standings_by_rank"),
    ...wipesFromLogs(database),
    schema
      .createIndex("standings_by_rank")
      .on("standings")
      .columns(["table_code", "edition", "wins desc", "losses", "player_id"]),
    table(database, "pending_imports", ["table_code", "id"], { table_code: "text", id: "text", entries: "text" }),
    schema.alterTable("ties").addColumn("stand_in", "text"),
    index(database, "imports", ["merged_into", "table_code"]).where("merged_into", "is not", null),
    index(database, "imports", ["table_code", "merged_into"]).where("merged_into", "is not", null),
  ];
}
