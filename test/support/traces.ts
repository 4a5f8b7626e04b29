import Sqlite from "better-sqlite3";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import type { Client } from "./client.ts";
import { usePostgres } from "./postgres.ts";

/** A SQLite data folder or a PostgreSQL URL. */
export async function select(database: string, text: string) {
  if (database.startsWith("postgres")) return usePostgres().query(database, text);
  const connection = new Sqlite(sqliteFileIn(database), { readonly: true });
  try {
    return connection.prepare(text).all();
  } finally {
    connection.close();
  }
}

/** Every row of every table that the database itself lists, as text. */
export async function everyRow(database: string) {
  const listing = database.startsWith("postgres")
    ? "select tablename as name from pg_tables where schemaname = 'public'"
    : "select name from sqlite_schema where type = 'table'";
  const found: string[] = [];
  for (const { name } of await select(database, listing)) {
    for (const row of await select(database, `select * from ${name}`)) {
      found.push(`${name}: ${Object.values(row).map(String).join(" | ")}`);
    }
  }
  return found;
}

/** The answer of every GET route in the OpenAPI document, for each of these values of its parameters. */
export async function everyAnswer(client: Client, values: Record<string, (string | number)[]>) {
  const { paths } = await client.get("/api/openapi.json");
  const filled = (path: string): string[] => {
    const [placeholder, name] = /\{(\w+)\}/.exec(path) ?? [];
    return placeholder ? (values[name] ?? []).flatMap((it) => filled(path.replace(placeholder, String(it)))) : [path];
  };
  const routes = [...Object.keys(paths).filter((path) => paths[path].get), "/t/{code}", "/t/{code}/board"];
  const found: string[] = [];
  for (const path of routes.flatMap(filled)) found.push(`${path}: ${(await client.request("GET", path)).text}`);
  return found;
}

/** Where any of these words appear, in any letter case: the table's name or the route, and the word. */
export function traces(texts: string[], words: string[]) {
  const found = texts.flatMap((text) => {
    const [place] = text.split(": ", 1);
    const content = text.slice(place.length).toLowerCase();
    return words.filter((word) => content.includes(word.toLowerCase())).map((word) => `${place}: ${word}`);
  });
  return [...new Set(found)];
}
