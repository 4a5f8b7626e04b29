import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { openSqlite, sqliteFileIn } from "./sqlite.ts";

const NAME = "Erasable Name";

function filesHolding(folder, text) {
  return readdirSync(folder).filter((file) => readFileSync(join(folder, file)).includes(text));
}

async function open(folder) {
  const database = await openSqlite(folder);
  onTestFinished(() => database.close());
  return database;
}

test("after a purge, neither the log nor a freed page holds what was deleted", async () => {
  const folder = scratchFolder();
  const { query, purgeDeleted } = await open(folder);
  await query
    .insertInto("snapshots")
    .values({ table_code: "T", version: 1, state: NAME.repeat(20_000) })
    .execute();
  purgeDeleted();
  await query.insertInto("players").values({ id: "ann", name: NAME, created_at: 0 }).execute();
  await query.updateTable("players").set({ name: "Ann" }).execute();
  await query.deleteFrom("snapshots").execute();
  expect(filesHolding(folder, NAME)).toEqual(["peril.sqlite", "peril.sqlite-wal"]);
  expect(purgeDeleted()).toBe(true);
  expect(filesHolding(folder, NAME)).toEqual([]);
});

test("a purge does not wait for a reader, and says so", async () => {
  const folder = scratchFolder();
  const { purgeDeleted } = await open(folder);
  const reader = new Sqlite(sqliteFileIn(folder), { readonly: true }).exec("begin; select * from format");
  expect(purgeDeleted()).toBe(false);
  reader.close();
  expect(purgeDeleted()).toBe(true);
});

test("what an earlier release deleted goes with the upgrade", async () => {
  const folder = scratchFolder();
  copyFileSync(new URL("../../../test/formats/v6.sqlite", import.meta.url), sqliteFileIn(folder));
  new Sqlite(sqliteFileIn(folder))
    .exec(`insert into snapshots values ('T', 1, '${NAME.repeat(20_000)}'); delete from snapshots`)
    .close();
  expect(filesHolding(folder, NAME)).not.toEqual([]);
  (await open(folder)).purgeDeleted();
  expect(filesHolding(folder, NAME)).toEqual([]);
});
