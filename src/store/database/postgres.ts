import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { Conflict, type Database, type Statement } from "./database.ts";
import { FORMAT_VERSION, formatOf, migrate } from "./migrations.ts";
import { PostgresNotifications } from "./postgres-notifications.ts";
import { preparing, transact } from "./postgres-queries.ts";
import { withStrictTls, withTlsAdvice } from "./postgres-tls.ts";
import { type Schema, TABLE_KEYS } from "./schema.ts";

/** Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 7_265_726_976;
/** With those that write and listen, two servers fit in the 20 that PgBouncer allows by default. */
const READING_CONNECTIONS = 5;
/** A server that hangs must let go of its locks. PgBouncer would refuse this as a start-up parameter. */
const SESSION_SETTINGS = "set idle_in_transaction_session_timeout = '10s'";

/** Opens a database that any number of servers may share. Unless it is only to be read, it is made or upgraded. */
export async function openPostgres(url: string, writing = true): Promise<Database> {
  const config: pg.ClientConfig = {
    connectionString: withStrictTls(url),
    // A database that hangs must turn into a refusal.
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
    // Times are 64-bit columns, which pg would give as strings.
    types: {
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
    },
  };
  // Commits have a connection of their own, so that none waits behind slow reads.
  const writer = poolOf({ ...config, max: 1, pipeline: true });
  const readers = poolOf({ ...config, max: READING_CONNECTIONS });
  const notifications = new PostgresNotifications(config);
  const database: Database = {
    kind: "postgres",
    location: url,
    query: new Kysely<Schema>({ dialect: new PostgresDialect({ pool: preparing(readers) }) }),
    notifications,
    atomically: (statements) => commitOn(writer, statements),
    // PostgreSQL's own vacuum decides when old rows go.
    purgeDeleted: () => true,
    close: () => Promise.all([notifications.close(), writer.end(), readers.end()]).then(() => {}),
  };
  try {
    if (writing) {
      await expectWritable(database);
      await migrateInTurn(database, config);
    } else if ((await formatOf(database)) < FORMAT_VERSION)
      throw new Error("it is empty, or of an older format than this program's");
    return database;
  } catch (error) {
    await database.close();
    throw withTlsAdvice(error);
  }
}

function poolOf(config: pg.PoolConfig): pg.Pool {
  // A broken connection fails its own query. With no listener, its error event would also end the process.
  const onConnect = (client: pg.ClientBase) => client.on("error", () => {}).query(SESSION_SETTINGS);
  return new pg.Pool({ ...config, onConnect }).on("error", () => {});
}

async function commitOn(pool: pg.Pool, statements: Statement[]): Promise<void> {
  const client = await pool.connect();
  try {
    await transact(client, statements);
  } catch (error) {
    client.release(!(error instanceof Conflict));
    throw error;
  }
  client.release();
}

/** Asks, and does not try a write, so that a full disk passes. */
async function expectWritable({ query }: Database): Promise<void> {
  const asking = sql<{ standby: boolean; locked: boolean; role: string; denied: string | null }>`select
    pg_is_in_recovery() as standby,
    current_setting('transaction_read_only') = 'on' as locked,
    current_user as role,
    (select string_agg(distinct name, ', ')
      from unnest(${["format", "heartbeat", ...Object.keys(TABLE_KEYS)]}::text[]) as name,
        unnest(array['select', 'insert', 'update', 'delete']) as privilege
      where not has_table_privilege(to_regclass(name), privilege)) as denied`;
  for (const { standby, locked, role, denied } of (await asking.execute(query)).rows) {
    if (standby) throw new Error("it is a read-only standby. Connect to the primary.");
    if (locked) throw new Error("it is read-only, since default_transaction_read_only is on");
    if (denied) throw new Error(`the role ${role} needs the rights to select, insert, update and delete in: ${denied}`);
  }
}

/** Servers that start together take turns, for however long an upgrade takes. Closing the connection frees the lock. */
async function migrateInTurn(database: Database, config: pg.ClientConfig): Promise<void> {
  const client = new pg.Client({ ...config, query_timeout: 0, pipeline: true }).on("error", () => {});
  await client.connect();
  try {
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate({ ...database, atomically: (statements) => transact(client, statements) });
  } finally {
    await client.end();
  }
}
