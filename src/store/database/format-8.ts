import { type Compilable, sql } from "kysely";
import type { Database } from "./database.ts";
import { index, table } from "./schema-steps.ts";

export function toFormat8(database: Database): Compilable[] {
  return [...clubSteps(database), ...seasonSteps(database), ...nightSteps(database)];
}

function clubSteps(database: Database): Compilable[] {
  const { schema } = database.query;
  return [
    table(database, "clubs", ["code"], {
      code: "text",
      name: "text",
      owner_id: "text",
      time_zone: "text",
      season: "integer",
      season_began_at: "bigint",
      season_ends_at: "bigint?",
      created_at: "bigint",
      touched_at: "bigint?",
      played: "integer?",
      closed_at: "bigint?",
    }),
    index(database, "clubs", ["owner_id"]),
    index(database, "clubs", ["created_at", "code"]),
    index(database, "clubs", ["season_ends_at"]).where("season_ends_at", "is not", null),
    schema
      .createIndex("clubs_by_last_use")
      .on("clubs")
      .expression(sql`coalesce(touched_at, created_at)`)
      .where(sql.ref("played"), "is", null),
    table(database, "club_people", ["club_code", "player_id"], {
      club_code: "text",
      player_id: "text",
      role: "text",
      stand_in: "text?",
    }),
    index(database, "club_people", ["player_id"]),
    table(database, "club_tables", ["club_code", "table_code"], {
      club_code: "text",
      table_code: "text",
      kind: "text",
      added_at: "bigint",
      left_at: "bigint?",
      seen_at: "bigint?",
      shows_season: "integer?",
    }),
    ...["changes", "told"].map((name) =>
      schema.alterTable("club_tables").addColumn(name, "integer", (column) => column.notNull().defaultTo(0)),
    ),
    index(database, "club_tables", ["table_code"]).unique().where(sql.ref("left_at"), "is", null),
    index(database, "club_tables", ["table_code", "club_code"]).where(sql<boolean>`told < changes`),
    table(database, "club_invites", ["hash"], { hash: "text", club_code: "text", expires_at: "bigint" }),
    index(database, "club_invites", ["club_code"]),
    schema.alterTable("players").addColumn("home_club", "text"),
    schema.alterTable("players").addColumn("merged_into", "text"),
    index(database, "players", ["home_club", "avatar_key"]).unique().where("home_club", "is not", null),
    index(database, "players", ["merged_into"]).where("merged_into", "is not", null),
    schema.alterTable("reports").addColumn("club_code", "text"),
    schema.alterTable("operator_actions").addColumn("club_code", "text"),
  ];
}

function seasonSteps(database: Database): Compilable[] {
  return [
    table(database, "seasons", ["club_code", "number"], {
      club_code: "text",
      number: "integer",
      began_at: "bigint",
      ended_at: "bigint",
    }),
    table(database, "club_standings", ["club_code", "season", "player_id"], {
      club_code: "text",
      season: "integer",
      player_id: "text",
      wins: "integer",
      losses: "integer",
      nights_won: "integer",
    }),
    index(database, "club_standings", ["player_id"]),
    database.query.schema
      .createIndex("club_standings_by_rank")
      .on("club_standings")
      .columns(["club_code", "season", "wins desc", "nights_won desc", "losses", "player_id"]),
  ];
}

function nightSteps(database: Database): Compilable[] {
  return [
    table(database, "nights", ["code"], {
      code: "text",
      club_code: "text",
      phase: "text",
      created_at: "bigint",
      starts_at: "bigint?",
      ended_at: "bigint?",
      champion_id: "text?",
      due_at: "bigint?",
    }),
    index(database, "nights", ["club_code", "ended_at"]),
    index(database, "nights", ["due_at"]).where("due_at", "is not", null),
    table(database, "night_events", ["night_code", "seq"], {
      night_code: "text",
      seq: "integer",
      at: "bigint",
      fact: "text",
    }),
    table(database, "entries", ["player_id", "night_code"], { player_id: "text", night_code: "text" }),
    index(database, "entries", ["night_code"]),
    table(database, "reserved_tables", ["table_code"], { table_code: "text", night_code: "text" }),
    index(database, "reserved_tables", ["night_code"]),
  ];
}
