import { Command, Option } from "commander";
import type { Database } from "../store/database/database.ts";
import { GroupCommit } from "../store/database/group-commit.ts";
import { FORMAT_VERSION, formatOf } from "../store/database/migrations.ts";
import { openSqliteBesideServer } from "../store/database/sqlite.ts";
import { OPERATOR_LINK_MINUTES, OperatorKeys } from "../store/moderation/operator-keys.ts";
import { expectDatabaseIn } from "./backup.ts";
import { type DatabaseFlags, databaseUrlOption, openDatabase } from "./database.ts";
import { dataOption, parsePort, publicUrlOption } from "./flags.ts";

interface OperatorFlags extends DatabaseFlags {
  port: number;
  publicUrl?: URL;
  signOutOthers?: boolean;
}

export function operatorCommand(): Command {
  return new Command("operator")
    .description("print a one-time link to the operator's console, while the server runs")
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .addOption(publicUrlOption())
    .addOption(
      new Option("--port <port>", "the server's port, if it has no public address")
        .env("PORT")
        .default(3000)
        .argParser(parsePort),
    )
    .option("--sign-out-others", "first end every console session, and revoke every earlier link")
    .action(printLink);
}

async function printLink(flags: OperatorFlags): Promise<void> {
  const database = await openBesideServer(flags);
  try {
    if ((await formatOf(database)) < FORMAT_VERSION) {
      throw new Error("this release has not served that database yet. Start it with peril-dice serve first.");
    }
    const keys = new OperatorKeys(database.query, new GroupCommit(database));
    if (flags.signOutOthers) await keys.revokeAll();
    const site = flags.publicUrl?.href ?? `http://localhost:${flags.port}/`;
    // A browser never sends what follows the #, so no log or link preview sees the secret.
    console.log(`${site}operator#${await keys.createLink()}`);
    console.error(`It works once, within ${OPERATOR_LINK_MINUTES} minutes. Whoever opens it becomes the operator.`);
  } finally {
    await database.close();
  }
}

async function openBesideServer(flags: DatabaseFlags): Promise<Database> {
  if (flags.databaseUrl) return openDatabase(flags, false);
  expectDatabaseIn(flags.data);
  return openSqliteBesideServer(flags.data);
}
