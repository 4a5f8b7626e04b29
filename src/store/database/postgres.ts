import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { Conflict, type Database, type Statement } from "./database.ts";
import { FORMAT_VERSION, formatOf, migrate } from "./migrations.ts";
import { PostgresNotifications } from "./postgres-notifications.ts";
import type { Schema } from "./schema.ts";

const UNIQUE_VIOLATION = "23505";
/** Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 7_265_726_976;

/** Opens a database that any number of servers may share, making or upgrading it unless told not to. */
export async function openPostgres(url: string, upgrade = true): Promise<Database> {
  const config: pg.ClientConfig = {
    connectionString: url,
    // A database that hangs must turn into a refusal, and a server that hangs must let go of its locks.
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
    // Times are 64-bit columns, which pg would give as strings.
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
  };
  const pool = new pg.Pool(config);
  // A broken connection fails its own query. With no listener, its error event would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const notifications = new PostgresNotifications(config);
  const database: Database = {
    kind: "postgres",
    location: url,
    query: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }),
    notifications,
    atomically: (statements) => transact(pool, statements),
    // PostgreSQL's own vacuum decides when old rows go.
    purgeDeleted: () => true,
    close: () => Promise.all([notifications.close(), pool.end()]).then(() => {}),
  };
  try {
    if (upgrade) await withMigrationLock(pool, () => migrate(database));
    else if ((await formatOf(database)) < FORMAT_VERSION)
      throw new Error("it is empty, or of an older format than this program's");
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function transact(pool: pg.Pool, statements: Statement[]): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("begin");
    for (const { sql, parameters } of statements) await client.query(sql, [...parameters]);
    await client.query("commit");
  } catch (error) {
    const conflict = error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION;
    const reusable = conflict && (await client.query("rollback").catch(() => null)) !== null;
    client.release(!reusable);
    throw conflict ? new Conflict(error.message) : error;
  }
  client.release();
}

/** Servers that start together take turns. Closing the connection frees the lock. */
async function withMigrationLock(pool: pg.Pool, task: () => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await task();
  } finally {
    client.release(true);
  }
}
