#!/usr/bin/env node
import { Command } from "commander";
import { backupCommand, copyCommand } from "./backup.ts";
import { inworldCommand } from "./inworld.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";

const program = new Command("peril-dice").description("A party dice game for browsers and Second Life.");
for (const command of [serveCommand(), verifyCommand(), backupCommand(), copyCommand(), inworldCommand()]) {
  program.addCommand(command.showSuggestionAfterError(false));
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
