import { decodeText } from "../../decode-text.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { ChosenColumns } from "../../protocol/schemas/leaderboards.ts";
import { excerpt } from "../../protocol/text/file-refusals.ts";
import { readChat } from "./chat.ts";
import { chatLineIn } from "./chat-prefix.ts";
import { readCsv } from "./csv.ts";
import { readJson } from "./json.ts";
import { readPipeJoined } from "./pipe-joined.ts";
import { FileError, type FileRow, refuse } from "./row.ts";

/** Gives undefined for text in another format, and throws FileError for a mistake in its own. */
type Format = (text: string, chosen: ChosenColumns) => FileRow[] | undefined;

/** The first format that knows the text reads it. Chat is first, since it may quote any of the others. */
const FORMATS: Format[] = [readChat, readJson, readCsvOrItsChat, readPipeJoined];

/** Every row of a leaderboard file, or else the first thing wrong with it. */
export async function readLeaderboard(bytes: Uint8Array, chosen: ChosenColumns = {}): Promise<FileRow[] | Refusal> {
  const twice = Object.values(chosen).find((heading, at, all) => heading !== undefined && all.indexOf(heading) < at);
  if (twice !== undefined) return refuse("invalid", "column_chosen_twice", { heading: excerpt(twice) });
  const text = await decodeText(bytes);
  if (typeof text !== "string") {
    if (text.failure === "binary") return refuse("invalid", "file_not_text");
    return new FileError(refuse("invalid", "damaged_character"), { line: text.line }).refusal;
  }
  try {
    const rows = rowsIn(text.replace(/\r{0,2}\n|\r/g, "\n"), chosen);
    return rows.length > 0 ? rows : refuse("invalid", "no_rows");
  } catch (error) {
    if (error instanceof FileError) return error.refusal;
    throw error;
  }
}

/** Only if the first line is chat may the others be: in a plain CSV file, every name stays whole. */
function readCsvOrItsChat(text: string, chosen: ChosenColumns): FileRow[] | undefined {
  const isChat = chatLineIn(text.trimStart().split("\n", 1)[0] ?? "") !== undefined;
  return readCsv(isChat ? text.replace(/[^\n]+/g, (line) => chatLineIn(line)?.said ?? line) : text, chosen);
}

function rowsIn(text: string, chosen: ChosenColumns): FileRow[] {
  if (text.trim() === "") return [];
  for (const read of FORMATS) {
    const rows = read(text, chosen);
    if (rows) return rows;
  }
  const line = text.split("\n").findIndex((each) => each.trim() !== "") + 1;
  throw new FileError(refuse("invalid", "no_header"), { line });
}
