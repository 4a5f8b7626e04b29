#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { backupCommand, copyCommand } from "./backup.ts";
import { inworldCommand } from "./inworld.ts";
import { operatorCommand } from "./operator.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";

// The same path from src/cli and from dist/cli.
const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("peril-dice").description(description).version(version);
for (const command of [serveCommand, operatorCommand, verifyCommand, backupCommand, copyCommand, inworldCommand]) {
  program.addCommand(command().showSuggestionAfterError(false));
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
