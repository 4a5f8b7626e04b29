import type { Refusal } from "../../protocol/refusal.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import { readChat } from "./chat.ts";
import { readCsv } from "./csv.ts";
import { decodedText } from "./decoding.ts";
import { readJson } from "./json.ts";
import { readPipeJoined } from "./pipe-joined.ts";
import { type FileRow, type Format, Unreadable } from "./row.ts";

/** The first format that knows the text reads it. Chat is first, since people may say anything in it. */
const FORMATS: Format[] = [readChat, readJson, readCsv, readPipeJoined];

/** Every row of a leaderboard file, or else the first thing wrong with it. */
export function readLeaderboard(bytes: Uint8Array): FileRow[] | Refusal {
  try {
    const rows = rowsIn(decodedText(bytes));
    return rows.length > 0 ? rows : refuseInWords("invalid", "There are no records in that file.");
  } catch (error) {
    if (error instanceof Unreadable) return refuseInWords("invalid", error.message);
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
  throw new Unreadable(
    `Line ${line}: No header was found. Put “Name,Wins,Losses” above the rows, or give a list like Ann:3:1|Ben:0:2.`,
  );
}
