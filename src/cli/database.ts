import { Option } from "commander";
import type { Database } from "../store/database/database.ts";
import { openSqlite } from "../store/database/sqlite.ts";

export interface DatabaseFlags {
  data: string;
  databaseUrl?: string;
}

export function databaseUrlOption(): Option {
  return new Option("--database-url <url>", "use PostgreSQL, which any number of servers may share").env(
    "DATABASE_URL",
  );
}

/** Its errors never repeat the URL, which may hold a password. */
export async function openDatabase({ data, databaseUrl }: DatabaseFlags, writing = true): Promise<Database> {
  if (!databaseUrl) return openSqlite(data).catch(failedToOpen(`the database in ${data}`));
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Error("--database-url must begin with postgres://");
  // Loaded only when wanted, so that the usual start does not pay for it.
  const { openPostgres } = await import("../store/database/postgres.ts");
  return openPostgres(databaseUrl, writing).catch(failedToOpen("the PostgreSQL database"));
}

function failedToOpen(what: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Error(`cannot open ${what}: ${error.message || error.code}`);
  };
}
