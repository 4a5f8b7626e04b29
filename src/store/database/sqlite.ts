import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { Conflict, type Database, type Statement } from "./database.ts";
import { formatOf, migrate } from "./migrations.ts";
import type { Schema } from "./schema.ts";

const LOCK_FILE = "server.lock";
/** The driver's default. */
const BUSY_TIMEOUT = 5000;
/** Earlier formats left deleted text in the file. */
const FIRST_ZEROED_FORMAT = 7;

export function sqliteFileIn(directory: string): string {
  return join(directory, "peril.sqlite");
}

/** Opens the database in a folder, making or upgrading it, and keeps other servers out until it is closed. */
export async function openSqlite(directory: string): Promise<Database> {
  // Only the server's own user may look inside: the seeds of games in play are there.
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  expectWritable(directory);
  const lock = lockFolder(directory);
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(sqliteFileIn(directory));
    const database = databaseOn(connection, () => lock.close());
    // Before any pragma writes, so that a newer format is left untouched.
    const format = await formatOf(database);
    // For a new database only. Each command writes a whole page, and an event is about a hundred bytes.
    connection.pragma("page_size = 2048");
    connection.pragma("journal_mode = WAL");
    connection.pragma("synchronous = FULL");
    // A busy table rewrites the same page again and again, so fewer checkpoints copy far less. The log reaches 20 MB.
    connection.pragma("wal_autocheckpoint = 10000");
    // SQLite's own default, an eighth of the driver's. The system caches the file anyway.
    connection.pragma("cache_size = -2000");
    // An erased name must not stay in a free page.
    connection.pragma("secure_delete = ON");
    if (format > 0 && format < FIRST_ZEROED_FORMAT) connection.exec("vacuum");
    await migrate(database);
    return database;
  } catch (error) {
    connection?.close();
    lock.close();
    throw error;
  }
}

/** A second connection to a database that a server may be using. It takes no lock, and upgrades nothing. */
export function openSqliteBesideServer(directory: string, { readonly = false } = {}): Database {
  const connection = new Sqlite(sqliteFileIn(directory), { readonly, fileMustExist: true });
  connection.pragma("secure_delete = ON");
  return databaseOn(connection, () => {});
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
    location: dirname(connection.name),
    query: new Kysely<Schema>({ dialect: new SqliteDialect({ database: { prepare, close: () => {} } }) }),
    async atomically(statements) {
      try {
        runAll.immediate(statements);
      } catch (error) {
        throw /^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)$/.test(codeOf(error)) ? new Conflict(String(error)) : error;
      }
    },
    purgeDeleted() {
      // The write-ahead log holds pages as they were. Waiting for a reader would stop every table.
      connection.pragma("busy_timeout = 0");
      const busy = connection.pragma("wal_checkpoint(truncate)", { simple: true });
      connection.pragma(`busy_timeout = ${BUSY_TIMEOUT}`);
      return busy === 0;
    },
    async close() {
      connection.close();
      onClose();
    },
  };
}

/** SQLite would open a file that it cannot write, and fail only at the first write. A full disk passes. */
function expectWritable(directory: string): void {
  const file = sqliteFileIn(directory);
  for (const path of [directory, file, `${file}-wal`, `${file}-shm`, join(directory, LOCK_FILE)].filter(existsSync)) {
    try {
      accessSync(path, constants.W_OK);
    } catch (error) {
      const onDisk = (error as NodeJS.ErrnoException).code === "EROFS";
      throw new Error(`${path} is read-only${onDisk ? ", like its whole file system" : " for this user"}`);
    }
  }
}

/** SQLite's own lock on a side file: the system frees it however the process ends, and backups can still read. */
function lockFolder(directory: string): Sqlite.Database {
  const lock = new Sqlite(join(directory, LOCK_FILE), { timeout: 500 });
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
