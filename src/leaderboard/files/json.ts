import { cellsIn, columnsIn } from "./columns.ts";
import { checkRowCount, type FileRow, fault, rowFrom, Unreadable } from "./row.ts";

// A bracket alone is not enough: a pipe-joined list may begin with "[VIP] Ann".
const LOOKS_LIKE_JSON = /^\s*(\{\s*("|\}\s*$)|\[\s*(\{\s*["}]|\[|\]\s*$)|[[{]\s*\n)/;
const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{},]|[^\s[\]{},:"]+/g;

/** One row a line, so that a person can edit it. */
export function writeJson(rows: Required<FileRow>[]): string {
  return `{"rows":[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]}\n`;
}

export function readJson(text: string): FileRow[] | undefined {
  if (!LOOKS_LIKE_JSON.test(text)) return undefined;
  const whole = parsed(text);
  const rows = isObject(whole) ? whole.rows : whole;
  if (!Array.isArray(rows)) throw new Unreadable("That JSON has no list of “rows”, each with a name, wins and losses.");
  checkRowCount(rows.length);
  return rows.map((row: unknown, index) => {
    const place = (): string => `Line ${lineAt(text, startOfRow(text, index, rows === whole))}, row ${index + 1}`;
    if (!isObject(row)) throw fault(place, "A row must be an object with a name, wins and losses.");
    const { columns } = columnsIn(Object.keys(row));
    const values = Object.values(row).map((value) => (/string|number/.test(typeof value) ? String(value) : ""));
    return rowFrom(cellsIn(values, columns), place, true);
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position === undefined ? "" : `Line ${lineAt(text, Number(position))}: `;
    throw new Unreadable(
      `${where}The JSON is broken or cut short. Look for a stray or missing comma, quote or bracket.`,
    );
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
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
