import { type Compilable, sql } from "kysely";
import type { Database } from "./database.ts";
import { toFormat7 } from "./format-7.ts";
import { toFormat8 } from "./format-8.ts";
import { talliesFromLogs, tiesFromLogs } from "./rows-from-logs.ts";
import { index, table } from "./schema-steps.ts";

type Migration = (database: Database) => Compilable[];

/** Each entry makes the next format version. Released entries never change: add another. */
const MIGRATIONS: Migration[] = [
  (database) => [
    database.query.schema.createTable("format").addColumn("version", "integer", (column) => column.notNull()),
    database.query.insertInto("format").values({ version: 0 }),
    table(database, "players", ["id"], { id: "text", name: "text", created_at: "bigint" }),
    table(database, "tokens", ["hash"], { hash: "text", player_id: "text" }),
    table(database, "tables", ["code"], {
      code: "text",
      name: "text",
      owner_id: "text",
      practice_of: "text?",
      created_at: "bigint",
      due_at: "bigint?",
    }),
    index(database, "tables", ["owner_id"]),
    index(database, "tables", ["practice_of"]).unique().where("practice_of", "is not", null),
    index(database, "tables", ["due_at"]).where("due_at", "is not", null),
    table(database, "events", ["table_code", "seq"], {
      table_code: "text",
      seq: "integer",
      at: "bigint",
      command_key: "text?",
      fact: "text",
    }),
    table(database, "snapshots", ["table_code"], { table_code: "text", version: "integer", state: "text" }),
    table(database, "games", ["table_code", "number"], {
      table_code: "text",
      number: "integer",
      seed: "text",
      commitment: "text",
      opened_seq: "integer",
      started_seq: "integer?",
      ended_seq: "integer?",
    }),
    table(database, "seats", ["table_code", "player_id"], { table_code: "text", player_id: "text" }),
    index(database, "seats", ["player_id"]),
    table(database, "standings", ["table_code", "player_id"], {
      table_code: "text",
      player_id: "text",
      wins: "integer",
      losses: "integer",
    }),
    database.query.schema
      .createIndex("standings_by_rank")
      .on("standings")
      .columns(["table_code", "wins desc", "losses", "player_id"]),
  ],
  (database) => [
    database.query.schema.alterTable("players").addColumn("picture", "text"),
    database.query.schema.alterTable("tables").addColumn("due_seq", "integer"),
    table(database, "links", ["hash"], { hash: "text", player_id: "text", kind: "text", expires_at: "bigint?" }),
    index(database, "links", ["player_id"]),
    table(database, "pictures", ["id"], {
      id: "text",
      player_id: "text",
      media_type: "text",
      bytes: database.kind === "sqlite" ? "blob" : "bytea",
    }),
    index(database, "pictures", ["player_id"]),
    database.query.schema.createTable("heartbeat").addColumn("beat_at", "bigint").addColumn("resumed_at", "bigint"),
    database.query.insertInto("heartbeat").values({ beat_at: 0, resumed_at: 0 }),
    table(database, "imports", ["table_code", "id"], {
      table_code: "text",
      id: "text",
      name: "text",
      wins: "integer",
      losses: "integer",
      merged_into: "text?",
    }),
    // Format 1 had no turn clocks. Waking each table once works out when it is really due.
    database.query.updateTable("tables").set({ due_at: 0 }),
  ],
  (database) => [
    database.query.schema.alterTable("players").addColumn("home_table", "text"),
    database.query.schema.alterTable("players").addColumn("avatar_key", "text"),
    index(database, "players", ["home_table", "avatar_key"]).unique().where("home_table", "is not", null),
    table(database, "terminals", ["token_hash"], {
      token_hash: "text",
      table_code: "text",
      object_key: "text",
      owner_key: "text",
      challenged_at: "bigint",
      answered_at: "bigint",
    }),
    index(database, "terminals", ["table_code"]),
  ],
  (database) => [
    ...(["tables", "players"] as const).flatMap((name) => [
      database.query.schema.alterTable(name).addColumn("touched_at", "bigint"),
      database.query.schema.alterTable(name).addColumn("played", "integer"),
      // Use was not stored before, so the days until a cleanup count from the upgrade.
      database.query.updateTable(name).set({ touched_at: Date.now() }),
      database.query.schema
        .createIndex(`${name}_by_last_use`)
        .on(name)
        .expression(sql`coalesce(touched_at, created_at)`)
        .where(sql.ref("played"), "is", null),
    ]),
    database.query.schema.alterTable("terminals").addColumn("called_at", "bigint"),
    // Nor were calls, so any object may have made one.
    database.query.updateTable("terminals").set({ called_at: Date.now() }),
    index(database, "tokens", ["player_id"]),
    index(database, "standings", ["player_id"]),
    table(database, "ties", ["player_id", "table_code", "kind"], {
      player_id: "text",
      table_code: "text",
      kind: "text",
    }),
    index(database, "ties", ["table_code"]),
    tiesFromLogs(database),
  ],
  (database) => [
    database.query.schema.alterTable("players").addColumn("user_name", "text"),
    database.query.schema.alterTable("players").addColumn("wants_dialogs", "integer"),
  ],
  (database) => [
    ...["games", "wins"].map((name) =>
      database.query.schema.alterTable("ties").addColumn(name, "integer", (column) => column.notNull().defaultTo(0)),
    ),
    database.query.schema.alterTable("ties").addColumn("played_at", "bigint"),
    talliesFromLogs(database),
  ],
  toFormat7,
  toFormat8,
  (database) => [database.query.schema.alterTable("players").addColumn("language", "text")],
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** 0 for an empty database. It only reads, and throws if the format is newer than this program. */
export async function formatOf({ query, kind }: Database): Promise<number> {
  const found =
    kind === "sqlite"
      ? sql`select 1 from sqlite_schema where name = 'format'`
      : sql`select 1 where to_regclass('format') is not null`;
  if ((await found.execute(query)).rows.length === 0) return 0;
  const { version } = await query.selectFrom("format").select("version").executeTakeFirstOrThrow();
  if (version <= FORMAT_VERSION) return version;
  throw new Error(
    `it was written by a newer Peril Dice (format ${version}; this one reads up to ${FORMAT_VERSION}), so upgrade first`,
  );
}

/** Each step commits together with its version number, so a crash leaves one whole format or the next. */
export async function migrate(database: Database): Promise<void> {
  const current = await formatOf(database);
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < current) continue;
    const steps = [...migration(database), database.query.updateTable("format").set({ version: index + 1 })];
    await database.atomically(steps.map((step) => step.compile()));
  }
}
