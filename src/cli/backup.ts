import { chmodSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { copyDatabase } from "../store/database/copy.ts";
import { backUpSqlite, sqliteFileIn } from "../store/database/sqlite.ts";
import { type DatabaseFlags, databaseUrlOption, openDatabase } from "./database.ts";
import { dataOption } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("write the whole database to one SQLite file, while the server runs")
    .argument("<file>", "a file that does not exist yet")
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .action(backUp);
}

export function copyCommand(): Command {
  return new Command("copy")
    .description("copy a SQLite installation, whose server is stopped, into an empty PostgreSQL database")
    .addOption(dataOption())
    .addOption(databaseUrlOption().makeOptionMandatory())
    .action(async ({ data, databaseUrl }: DatabaseFlags) => {
      expectDatabaseIn(data);
      console.log(`Copied ${await copy({ data }, { data, databaseUrl })} rows. The files in ${data} are still there.`);
    });
}

async function backUp(file: string, flags: DatabaseFlags): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose a new name, so that no backup is lost.`);
  if (!existsSync(dirname(resolve(file)))) throw new Error(`there is no folder ${dirname(file)} to write into.`);
  if (!flags.databaseUrl) expectDatabaseIn(flags.data);
  // Made beside its destination and renamed last, so that a file of that name is always a whole backup.
  const scratch = mkdtempSync(`${file}.partial-`);
  try {
    if (flags.databaseUrl) await copy(flags, { data: scratch });
    const made = join(scratch, "backup");
    backUpSqlite(flags.databaseUrl ? scratch : flags.data, made);
    chmodSync(made, 0o600);
    renameSync(made, file);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  console.log(`Backed up to ${file}. To restore it, name it peril.sqlite in an empty data folder.`);
}

async function copy(from: DatabaseFlags, to: DatabaseFlags): Promise<number> {
  const source = await openDatabase(from, false);
  try {
    const target = await openDatabase(to);
    return await copyDatabase(source, target).finally(() => target.close());
  } finally {
    await source.close();
  }
}

export function expectDatabaseIn(data: string): void {
  if (!existsSync(sqliteFileIn(data))) throw new Error(`there is no database in ${data}. Name its folder with --data.`);
}
