import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { Conflict, type Database, type Statement } from "./database.ts";
import { formatOf, migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";

export function sqliteFileIn(directory: string): string {
  return join(directory, "peril.sqlite");
}

/** Opens the database in a folder, making or upgrading it, and keeps other servers out until it is closed. */
export async function openSqlite(directory: string): Promise<Database> {
  // Only the server's own user may look inside: the seeds of games in play are there.
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const lock = lockFolder(directory);
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(sqliteFileIn(directory));
    const database = databaseOn(connection, () => lock.close());
    // Before any pragma writes, so that a newer format is left untouched.
    await formatOf(database);
    // For a new database only. Each command writes a whole page, and an event is about a hundred bytes.
    connection.pragma("page_size = 2048");
    connection.pragma("journal_mode = WAL");
    connection.pragma("synchronous = FULL");
    // A busy table rewrites the same page again and again, so fewer checkpoints copy far less. The log reaches 20 MB.
    connection.pragma("wal_autocheckpoint = 10000");
    // SQLite's own default, an eighth of the driver's. The system caches the file anyway.
    connection.pragma("cache_size = -2000");
    await migrate(database);
    return database;
  } catch (error) {
    connection?.close();
    lock.close();
    throw error;
  }
}

/** Writes one moment of the database as a new, compact file. A server may be using it meanwhile. */
export function backUpSqlite(directory: string, file: string): void {
  const connection = new Sqlite(sqliteFileIn(directory), { readonly: true, fileMustExist: true });
  try {
    connection.pragma("synchronous = FULL");
    connection.prepare("vacuum into ?").run(file);
  } finally {
    connection.close();
  }
}

function databaseOn(connection: Sqlite.Database, onClose: () => void): Database {
  const prepared = new Map<string, Sqlite.Statement>();
  const prepare = (text: string): Sqlite.Statement => {
    const statement = prepared.get(text) ?? connection.prepare(text);
    prepared.set(text, statement);
    return statement;
  };
  const runAll = connection.transaction((statements: Statement[]) => {
    for (const { sql, parameters } of statements) prepare(sql).run(...parameters);
  });

  return {
    kind: "sqlite",
    query: new Kysely<Schema>({ dialect: new SqliteDialect({ database: { prepare, close: () => {} } }) }),
    async atomically(statements) {
      try {
        runAll.immediate(statements);
      } catch (error) {
        throw /^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)$/.test(codeOf(error)) ? new Conflict(String(error)) : error;
      }
    },
    async close() {
      connection.close();
      onClose();
    },
  };
}

/** SQLite's own lock on a side file: the system frees it however the process ends, and backups can still read. */
function lockFolder(directory: string): Sqlite.Database {
  const lock = new Sqlite(join(directory, "server.lock"), { timeout: 500 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("begin exclusive");
    return lock;
  } catch (error) {
    lock.close();
    throw codeOf(error) === "SQLITE_BUSY" ? new Error("another Peril Dice server is using it") : error;
  }
}

function codeOf(error: unknown): string {
  return error instanceof Sqlite.SqliteError ? error.code : "";
}
