import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

/** What differs between one kind of database and another. Everything else in the store is written once. */
export interface Database {
  kind: "sqlite" | "postgres";
  query: Kysely<Schema>;
  /** Runs the statements as one durable transaction. Throws a Conflict if one breaks a unique key. */
  atomically(statements: Statement[]): Promise<void>;
  close(): Promise<void>;
}

/** Someone else wrote that row first, and nothing was stored. */
export class Conflict extends Error {}
