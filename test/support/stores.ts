import { describe, onTestFinished } from "vitest";
import { openPostgres } from "../../src/store/database/postgres.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { hasPostgres, usePostgres } from "./postgres.ts";
import { scratchFolder } from "./scratch.ts";

/** Runs one suite on each kind of database. Every `openStore()` is a new, empty one. */
export function onEveryDatabase(suite: (openStore: () => Promise<Store>) => void) {
  const opener = (open) => async () => {
    const database = await open();
    const store = new Store(database);
    onTestFinished(() => store.close());
    return Object.assign(store, { query: database.query });
  };
  describe("SQLite", () => suite(opener(() => openSqlite(scratchFolder()))));
  describe.runIf(hasPostgres)("PostgreSQL", () => {
    const postgres = usePostgres();
    suite(opener(async () => openPostgres(await postgres.newDatabase())));
  });
}
