import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject } from "vitest";

const sharedUrl: string | undefined = inject("postgresUrl");

/** For `describe.runIf`. False under `npm run test:unit`, and where PostgreSQL is not installed. */
export const hasPostgres = sharedUrl !== undefined;

async function query(url: string, text: string) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The URL of a new, empty database. */
async function newDatabase() {
  const name = `test_${randomUUID().slice(0, 8)}`;
  await query(sharedUrl, `create database ${name}`);
  return new URL(name, sharedUrl).href;
}

/** The PostgreSQL that all files share. A test that stops PostgreSQL needs a `PostgresProcess` of its own. */
export function usePostgres() {
  return { query, newDatabase };
}
