import { createReadStream } from "node:fs";
import { resolve } from "node:path";

const MAX_MEGABYTES = 8;
const TIMEOUT_SECONDS = 15;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you do not have permission to read it",
};

/** The bytes in a file, at a record's address, or behind a replay link. */
export async function bytesAt(source: string): Promise<Uint8Array> {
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
