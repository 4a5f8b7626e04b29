import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { Conflict, type Statement } from "./database.ts";

const UNIQUE_VIOLATION = "23505";
/** Lists of every length make endless variants of some statements, and each that is prepared takes memory. */
const MOST_PREPARED = 200;
const MOST_PREPARED_PARAMETERS = 50;

const preparedNames = new WeakMap<pg.ClientBase, Map<string, string>>();

/**
 * One transaction in one round trip: the client is in pipeline mode, so it sends everything before any answer. After a
 * failure PostgreSQL skips the rest, and takes the commit as a rollback. Values travel only as bound parameters.
 */
export async function transact(client: pg.Client, statements: Statement[]): Promise<void> {
  const { stream } = client.connection;
  stream.cork();
  const answers = [
    client.query("begin"),
    ...merged(statements).map((statement) => run(client, statement)),
    client.query("commit"),
  ];
  stream.uncork();
  const failure = (await Promise.allSettled(answers)).find((answer) => answer.status === "rejected");
  if (!failure) return;
  const error: unknown = failure.reason;
  throw error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION ? new Conflict(error.message) : error;
}

/** The pool as Kysely uses it, with its statements prepared. */
export function preparing(pool: pg.Pool): PostgresPool {
  return {
    async connect() {
      const client = await pool.connect();
      const query = (sql: string, parameters: readonly unknown[]) => run(client, { sql, parameters });
      // Kysely's type also covers cursors, which the store never asks for.
      return { query, release: () => client.release() } as unknown as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

/** Planning a small statement costs more than running it, so each connection keeps the plans. */
function run(client: pg.ClientBase, { sql, parameters }: Statement): Promise<pg.QueryResult> {
  const names = preparedNames.get(client) ?? new Map<string, string>();
  preparedNames.set(client, names);
  const worthPreparing = parameters.length > 0 && parameters.length <= MOST_PREPARED_PARAMETERS;
  if (worthPreparing && !names.has(sql) && names.size < MOST_PREPARED) names.set(sql, `s${names.size}`);
  return client.query({ name: names.get(sql), text: sql, values: [...parameters] });
}

function merged(statements: Statement[]): Statement[] {
  const columnsBySql = new Map<string, unknown[][]>();
  for (const { forMany, parameters } of statements) {
    if (forMany === undefined) continue;
    const columns = columnsBySql.get(forMany) ?? parameters.map((): unknown[] => []);
    columnsBySql.set(forMany, columns);
    for (const [index, column] of columns.entries()) column.push(parameters[index]);
  }
  const many = [...columnsBySql].map(([sql, parameters]) => ({ sql, parameters }));
  return [...many, ...statements.filter(({ forMany }) => forMany === undefined)];
}
