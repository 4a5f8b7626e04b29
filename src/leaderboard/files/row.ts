import type { Tally } from "../../protocol/schemas/leaderboards.ts";
import { shortened } from "../../protocol/text/labels.ts";
import { checkName, cleanName } from "../../protocol/text/names.ts";

/** Also the most that imports may bring one player to, which leaves a 32-bit column room for any number of games. */
export const MAX_COUNT = 1_000_000;

/** More than fit in an export of the largest size that can be imported. It bounds the time that a file can take. */
export const MAX_ROWS = 40_000;

/** Only an export has `id`, the row's player, and `board`, the leaderboard that it came from. */
export interface FileRow extends Tally {
  name: string;
  id?: string;
  board?: string;
}

export type Cells = Partial<Record<keyof FileRow, string>>;

/** Gives undefined for text in another format, and throws Unreadable for a fault in its own. */
export type Format = (text: string) => FileRow[] | undefined;

/** Its message is for the file's owner. */
export class Unreadable extends Error {}

/** Says where a row is, such as "Line 4". It is asked only about a bad row. */
export type Place = () => string;

export function fault(place: Place, cause: string): Unreadable {
  return new Unreadable(`${place()}: ${cause}`);
}

export function checkRowCount(count: number): void {
  if (count <= MAX_ROWS) return;
  const most = MAX_ROWS.toLocaleString("en");
  throw new Unreadable(
    `That file has more than ${most} rows, which is too many for a leaderboard. Is it the right one?`,
  );
}

export function quoted(text: string): string {
  return `“${shortened(cleanName(text.slice(0, 200)), 40)}”`;
}

/** Far too long for a name. Normalising thousands of accents on one letter would take seconds. */
const MOST_NAME_UNITS = 1024;

/** `commaFile` says that commas divide the cells, as they do where a comma is never a decimal mark. */
export function rowFrom(cells: Cells, place: Place, commaFile = false): FileRow {
  const name = cleanName((cells.name ?? "").trim().slice(0, MOST_NAME_UNITS));
  const problem = checkName(name);
  if (problem) throw fault(place, name === "" ? "The name is missing." : problem.message);
  const count = (column: keyof Tally): number => {
    const text = cells[column]?.trim() ?? "";
    if (text === "") throw fault(place, `${quoted(name)} has no ${column}. Write 0 for none.`);
    const value = countIn(text, commaFile);
    if (typeof value === "number") return value;
    throw fault(place, `The ${column} of ${quoted(name)} are ${quoted(text)}, which ${value}.`);
  };
  const [id, board] = [cells.id?.trim(), cells.board?.trim()];
  return { name, wins: count("wins"), losses: count("losses"), ...(id && { id }), ...(board && { board }) };
}

const PLAIN = /^(\d+)(?:[.,]0+)?$/;
const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;
const DECIMAL_OR_THOUSANDS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

/** The count, or what is wrong with it. */
function countIn(written: string, commaFile: boolean): number | string {
  // A spreadsheet may mark a number as text with a leading apostrophe.
  const text = written.replace(/^['+]/, "").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const [, whole, mark, rest] = DECIMAL_OR_THOUSANDS.exec(text) ?? [];
  if (mark && (commaFile ? mark === "." : rest === "000")) {
    return `could be a decimal or ${whole}${rest}. Write it without the “${mark}”`;
  }
  const digits = (GROUPED.exec(text) ?? PLAIN.exec(text))?.[1];
  const scientific = SCIENTIFIC.test(text) ? text.replace(",", ".") : undefined;
  const value = Number(digits?.replace(/\D/g, "") ?? scientific);
  if (value !== Math.floor(value)) return /^[-−]\d/.test(text) ? "is negative" : "is not a whole number";
  return value <= MAX_COUNT ? value : `is over the limit of ${MAX_COUNT.toLocaleString("en")}`;
}
