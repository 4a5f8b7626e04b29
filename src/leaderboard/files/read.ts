import { decodeText } from "../../decode-text.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { readChat } from "./chat.ts";
import { readCsv } from "./csv.ts";
import { readJson } from "./json.ts";
import { readPipeJoined } from "./pipe-joined.ts";
import { FileError, type FileRow, refuse } from "./row.ts";

/** Gives undefined for text in another format, and throws FileError for a mistake in its own. */
type Format = (text: string) => FileRow[] | undefined;

/** The first format that knows the text reads it. Chat is first, since it may quote any of the others. */
const FORMATS: Format[] = [readChat, readJson, readCsv, readPipeJoined];

/** Every row of a leaderboard file, or else the first thing wrong with it. */
export async function readLeaderboard(bytes: Uint8Array): Promise<FileRow[] | Refusal> {
  const text = await decodeText(bytes);
  if (typeof text !== "string") {
    if (text.failure === "binary") return refuse("invalid", "file_not_text");
    return new FileError(refuse("invalid", "damaged_character"), { line: text.line }).refusal;
  }
  try {
    const rows = rowsIn(text.replace(/\r{0,2}\n|\r/g, "\n"));
    return rows.length > 0 ? rows : refuse("invalid", "no_rows");
  } catch (error) {
    if (error instanceof FileError) return error.refusal;
    throw error;
  }
}

function rowsIn(text: string): FileRow[] {
  if (text.trim() === "") return [];
  for (const read of FORMATS) {
    const rows = read(text);
    if (rows) return rows;
  }
  const line = text.split("\n").findIndex((each) => each.trim() !== "") + 1;
  throw new FileError(refuse("invalid", "no_header"), { line });
}
