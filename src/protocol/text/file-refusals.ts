import { fileRefusalParts as parts } from "../../messages/en/leaderboard-imports.ts";
import { shortList } from "../../messages/messages.ts";
import { shortened } from "./labels.ts";
import { cleanName } from "./names.ts";

const MOST_HEADINGS_NAMED = 12;
const MOST_GAPS_NAMED = 8;

/** `entry` counts within a pipe-joined line, and `row` within a JSON list. */
export type Position = { line: number; entry?: number; row?: number };

/** The first and last number of a run of missing records. */
export type Gap = [first: number, last: number];

export function messageAt({ line, entry, row }: Position, message: string): string {
  if (entry) return parts.atEntry({ line, entry, message });
  return row ? parts.atRow({ line, row, message }) : parts.atLine({ line, message });
}

/** A file's own text, made short and safe enough to quote in a refusal. */
export function excerpt(text: string): string {
  return shortened(cleanName(text.slice(0, 200)), 40);
}

export function headingsText(headings: string[]): string {
  const quoted = headings.filter(Boolean).map((heading) => parts.quoted({ text: excerpt(heading) }));
  return firstOf(quoted, MOST_HEADINGS_NAMED);
}

export function gapsText(gaps: Gap[]): string {
  const ranges = gaps.map(([first, last]) => (first === last ? `${first}` : parts.range({ first, last })));
  return firstOf(ranges, MOST_GAPS_NAMED);
}

function firstOf(items: string[], most: number): string {
  const list = shortList(items.slice(0, most));
  return items.length > most ? parts.andMore({ list }) : list;
}
