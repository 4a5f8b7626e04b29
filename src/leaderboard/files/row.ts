import { z } from "zod";
import { fileRefusals } from "../../messages/en/leaderboard-imports.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { type Tally, tally } from "../../protocol/schemas/leaderboards.ts";
import { excerpt, messageAt, type Position } from "../../protocol/text/file-refusals.ts";
import { checkName, cleanName } from "../../protocol/text/names.ts";

/** Also the most that imports may bring one player to, which leaves a 32-bit column room for any number of games. */
export const MAX_COUNT = 1_000_000;

/** More than fit in an export of the largest size that can be imported. It bounds the time that a file can take. */
export const MAX_ROWS = 40_000;

/** `id` is the row's player, and `board` the leaderboard that it came from. Other files may lack both. */
export const exportedRowSchema = tally.extend({ name: z.string(), id: z.string(), board: z.string() });
export type ExportedRow = z.infer<typeof exportedRowSchema>;
export type FileRow = Omit<ExportedRow, "id" | "board"> & Partial<ExportedRow>;

export type Cells = Partial<Record<keyof FileRow, string>>;

export const refuse = refusalsFrom(fileRefusals);

/** Stops the reading of a file. The position joins the refusal's `params` and begins its message. */
export class FileError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal, position?: Position) {
    super(position ? messageAt(position, refusal.message) : refusal.message);
    this.refusal = { ...refusal, params: { ...position, ...refusal.params }, message: this.message };
  }
}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw new FileError(refuse("invalid", "too_many_rows", { max: MAX_ROWS }));
}

/** Far too long for a name. Normalising thousands of accents on one letter would take seconds. */
const MAX_NAME_LENGTH = 1024;

/** `locate` may be slow, so it is called only for a bad row. In a `commaFile` a comma is never a decimal mark. */
export function rowFrom(cells: Cells, locate: () => Position, commaFile = false): FileRow {
  const name = cleanName((cells.name ?? "").trim().slice(0, MAX_NAME_LENGTH));
  const problem = checkName(name);
  if (problem) throw new FileError(name === "" ? refuse("invalid", "name_missing") : problem, locate());
  const count = (column: keyof Tally): number => {
    const value = countIn(cells[column]?.trim() ?? "", name, column, commaFile);
    if (typeof value === "number") return value;
    throw new FileError(value, locate());
  };
  const [id, board] = [cells.id?.trim(), cells.board?.trim()];
  return { name, wins: count("wins"), losses: count("losses"), ...(id && { id }), ...(board && { board }) };
}

const PLAIN = /^(\d+)(?:[.,]0+)?$/;
const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;
const DECIMAL_OR_THOUSANDS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

function countIn(written: string, name: string, column: keyof Tally, commaFile: boolean): number | Refusal {
  const cell = () => ({ name: excerpt(name), column, value: excerpt(written) });
  if (written === "") return refuse("invalid", "count_missing", cell());
  // A spreadsheet may mark a number as text with a leading apostrophe.
  const text = written.replace(/^['+]/, "").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const [, whole, mark, rest] = DECIMAL_OR_THOUSANDS.exec(text) ?? [];
  if (mark && (commaFile ? mark === "." : rest === "000")) {
    return refuse("invalid", "count_ambiguous", { ...cell(), digits: `${whole}${rest}`, mark });
  }
  const digits = (GROUPED.exec(text) ?? PLAIN.exec(text))?.[1];
  const scientific = SCIENTIFIC.test(text) ? text.replace(",", ".") : undefined;
  const value = Number(digits?.replace(/\D/g, "") ?? scientific);
  if (value !== Math.floor(value)) {
    return refuse("invalid", /^[-−]\d/.test(text) ? "count_negative" : "count_not_whole", cell());
  }
  return value <= MAX_COUNT ? value : refuse("invalid", "count_too_large", { ...cell(), max: MAX_COUNT });
}
