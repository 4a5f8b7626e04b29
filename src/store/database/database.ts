import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
  /**
   * For PostgreSQL, the same statement with an array for each parameter. It runs once for all in a transaction that
   * share it, and ahead of the rest, so it may not depend on them.
   */
  forMany?: string;
}

/** What differs between one kind of database and another. Everything else in the store is written once. */
export interface Database {
  kind: "sqlite" | "postgres";
  /** The folder or the URL by which another thread can open it. It may hold a password. */
  location: string;
  query: Kysely<Schema>;
  /** Runs the statements as one durable transaction. Throws a Conflict if one breaks a unique key. */
  atomically(statements: Statement[]): Promise<void>;
  /** Drops the old copies of pages, where this kind of database allows that. False if a reader is in the way. */
  purgeDeleted(): boolean;
  /** Only a database that servers share has these. */
  notifications?: Notifications;
  close(): Promise<void>;
}

/** Short messages to every server, the sender included. They are hints: any may be lost. */
export interface Notifications {
  /** Sends the notice when its transaction commits. */
  statement(payload: string): Statement;
  /** `onGap` is called whenever some may have been missed. */
  listen(onNotification: (payload: string) => void, onGap: () => void): void;
}

/** Someone else wrote that row first, and nothing was stored. */
export class Conflict extends Error {}

/** For a `catch`, where someone else's write serves just as well. */
export function unlessConflict(error: unknown): void {
  if (!(error instanceof Conflict)) throw error;
}
