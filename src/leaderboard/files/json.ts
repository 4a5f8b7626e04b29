import type { ChosenColumns } from "../../protocol/schemas/leaderboards.ts";
import type { Position } from "../../protocol/text/file-refusals.ts";
import { cellsIn, columnsIn, missingColumnError, REQUIRED } from "./columns.ts";
import { checkRowCount, type ExportedRow, FileError, type FileRow, refuse, rowFrom } from "./row.ts";

// A bracket alone is not enough: a pipe-joined list may begin with "[VIP] Ann".
const LOOKS_LIKE_JSON = /^\s*(\{\s*("|\}\s*$)|\[\s*(\{\s*["}]|\[|\]\s*$)|[[{]\s*\n)/;
const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{},]|[^\s[\]{},:"]+/g;

/** One row a line, so that a person can edit it. */
export function writeJson(rows: ExportedRow[]): string {
  return `{"rows":[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]}\n`;
}

export function readJson(text: string, chosen: ChosenColumns): FileRow[] | undefined {
  if (!LOOKS_LIKE_JSON.test(text)) return undefined;
  const whole = parseJson(text);
  const rows = isObject(whole) ? whole.rows : whole;
  if (!Array.isArray(rows)) throw new FileError(refuse("invalid", "json_without_rows"));
  checkRowCount(rows.length);
  return rows.map((row: unknown, index) => {
    const locate = (): Position => ({ line: lineAt(text, startOfRow(text, index, rows === whole)), row: index + 1 });
    if (!isObject(row)) throw new FileError(refuse("invalid", "row_not_object"), locate());
    const keys = Object.keys(row);
    const { columns } = columnsIn(keys, chosen);
    const missing = REQUIRED.find((column) => columns[column] === undefined);
    // In a later row, or with no other key to choose, it is a value that is missing.
    if (missing && index === 0 && keys.length >= REQUIRED.length) {
      throw missingColumnError(missing, keys, chosen, locate());
    }
    const values = Object.values(row).map((value) => (/string|number/.test(typeof value) ? String(value) : ""));
    return rowFrom(cellsIn(values, columns), locate, true);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(String(error))?.[1];
    throw new FileError(refuse("invalid", "json_broken"), offset ? { line: lineAt(text, Number(offset)) } : undefined);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** JSON.parse keeps no positions, so the text, known by now to be valid, is walked again. */
function startOfRow(text: string, wanted: number, bareList: boolean): number {
  const rowDepth = bareList ? 1 : 2;
  let [depth, row, previous, inRows] = [0, 0, "", bareList];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (inRows && depth === rowDepth && (previous === "[" || previous === ",") && row++ === wanted) return index;
    if (depth === 1 && !bareList) inRows = previous === '"rows"';
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    previous = token;
  }
  return 0;
}
