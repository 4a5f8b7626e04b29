import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { cleanName } from "../protocol/text/names.ts";
import type { GameRecord } from "../records/game-record.ts";

const MAX_MEGABYTES = 8;
const TIMEOUT_SECONDS = 15;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you do not have permission to read it",
};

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

/** The bytes in a file, at a record's address, or behind a replay link. */
async function bytesAt(source: string): Promise<Uint8Array> {
  try {
    return await (/^https?:\/\//i.test(source) ? download(source) : readUpToLimit(createReadStream(pathOf(source))));
  } catch (error) {
    throw new Error(`cannot read ${source}: ${reasonFor(error as NodeJS.ErrnoException)}`);
  }
}

/** `npm run` moves to the package's folder, and notes where it was typed. */
function pathOf(file: string): string {
  const { INIT_CWD: typedIn = "", npm_lifecycle_event: script } = process.env;
  return resolve(script === "cli" ? typedIn : "", file);
}

async function download(address: string): Promise<Uint8Array> {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/t\/([^/]+\/games\/\d+)\/?$/, "/api/tables/$1");
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
  if (response.ok) return response.body ? readUpToLimit(response.body) : new Uint8Array();
  await response.body?.cancel();
  const hint = response.status === 404 ? ", so it has no such table or game" : "";
  throw new Error(`the server answered ${response.status}${hint}`);
}

async function readUpToLimit(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_MEGABYTES} MB, so it is not a game record`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function reasonFor({ name, code = "", message, cause }: NodeJS.ErrnoException): string {
  if (name === "TimeoutError") return `no full answer came within ${TIMEOUT_SECONDS} seconds`;
  // fetch says only "fetch failed", and keeps the reason as the cause.
  if (cause instanceof Error)
    return `the connection failed (${(cause as NodeJS.ErrnoException).code ?? cause.message})`;
  return FILE_ERRORS[code] ?? message;
}
