import { Command } from "commander";
import { cleanName } from "../protocol/text/names.ts";
import type { GameRecord } from "../records/game-record.ts";
import { bytesAt } from "./record-source.ts";

export function verifyCommand(): Command {
  return new Command("verify")
    .description("check a finished game's dice, and replay it under the rules")
    .argument("<file-or-url>", "a downloaded record, its address, or the game's replay link")
    .action(async (source: string) => {
      // Records come from strangers: no line may carry control characters to the terminal.
      try {
        for (const line of await verify(source)) console.log(cleanName(line));
      } catch (error) {
        throw new Error(cleanName((error as Error).message));
      }
    });
}

async function verify(source: string): Promise<string[]> {
  const { readRecord } = await import("../records/verify/read-record.ts");
  const { findMismatch } = await import("../records/verify/verify.ts");
  const record = await readRecord(await bytesAt(source));
  if (typeof record === "string") throw new Error(`${source} ${record}.`);
  const { number, seed } = record;
  if (seed === null) {
    throw new Error(`game ${number} has no seed in this record. It is published when the game ends: fetch it then.`);
  }
  const mismatch = findMismatch({ ...record, seed });
  if (mismatch) throw new Error(`game ${number} fails in round ${mismatch.round}: ${mismatch.problem}.`);
  return [
    `Game ${number} checks out. ${endingOf(record)}`,
    `The seed matches the commitment ${record.commitment}.`,
    `The first peril and every roll (${record.rolls.length}) follow from that seed and the players' nonces.`,
    "The picks, outcomes, departures and ending follow the rules.",
    "",
    "Compare that commitment with the one the table showed before the game: a record made up whole would pass too.",
    "The dice are verifiable, but this does not prove that nobody knew them. Someone who could read the server's",
    "database during the game could have steered their own rolls and foreseen a bot's.",
  ];
}

function endingOf({ players, winnerId, interruptions }: GameRecord): string {
  if (interruptions.at(-1)?.kind === "reset") return "It was reset, so nobody won.";
  return `${players.find(({ id }) => id === winnerId)?.name ?? "Nobody"} won.`;
}
