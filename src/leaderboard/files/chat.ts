import { type Gap, gapsText } from "../../protocol/text/file-refusals.ts";
import { checkRowCount, FileError, type FileRow, refuse, rowFrom } from "./row.ts";

// What lsl/old-leaderboard.lsl prints. Whatever a viewer puts before it, such as a time and a speaker, is ignored.
const STAMP = String.raw`of (?<total>[1-9]\d{0,8}) \((?<stamp>[\da-f]{4}-[\da-f]{6})\)`;
const OPENING = new RegExp(String.raw`Peril Dice records 1 to \d+ ${STAMP} follow\.$`);
const ROW = new RegExp(
  String.raw`Peril Dice record (?<number>\d{1,9}) ${STAMP} wins=(?<wins>\S{1,12}) losses=(?<losses>\S{1,12}) name="(?<name>.{0,400})"$`,
  "s",
);
const NO_LEADERBOARD = /holds no Peril Dice 2\.8 leaderboard\. Try the prim or linkset that shows it\.\s*$/;
const MAX_GAPS_LISTED = 100;

interface ScriptLine {
  line: number;
  /** Four characters that identify the table, a hyphen, and a digest of its leaderboard. */
  stamp: string;
  total: number;
  /** Absent from the opening line. */
  number: number | undefined;
  cells: { name?: string; wins?: string; losses?: string };
}

/** If a game was played between two runs of the script, the later run counts. */
export function readChat(text: string): FileRow[] | undefined {
  const lines = text.includes("Peril Dice record") ? text.split("\n").flatMap(parseLine) : [];
  const last = lines.at(-1);
  if (!last) {
    if (NO_LEADERBOARD.test(text)) throw new FileError(refuse("invalid", "chat_without_rows"));
    return undefined;
  }
  checkRowCount(last.total);
  const sameFigures = ({ stamp }: ScriptLine): boolean => stamp.slice(4) === last.stamp.slice(4);
  const otherTable = lines.find((each) => !sameFigures(each) && !each.stamp.startsWith(last.stamp.slice(0, 4)));
  if (otherTable) {
    throw new FileError(refuse("invalid", "chat_from_two_tables", { line: otherTable.line, otherLine: last.line }));
  }

  const rows = new Map<number, FileRow>();
  for (const { line, number, cells } of lines.filter(sameFigures)) {
    if (number === undefined) continue;
    if (number < 1 || number > last.total) {
      throw new FileError(refuse("invalid", "chat_row_out_of_range", { number, total: last.total }), { line });
    }
    const row = rowFrom(cells, () => ({ line }));
    if (JSON.stringify(rows.get(number) ?? row) !== JSON.stringify(row)) {
      throw new FileError(refuse("invalid", "chat_rows_differ", { number }), { line });
    }
    rows.set(number, row);
  }
  if (rows.size < last.total) throw missingRowsError(rows, last.total);
  return [...rows].sort(([a], [b]) => a - b).map(([, row]) => row);
}

function parseLine(written: string, index: number): ScriptLine[] {
  const text = written.trimEnd();
  const groups = (ROW.exec(text) ?? OPENING.exec(text))?.groups;
  if (!groups) return [];
  const { stamp = "", total, number, ...cells } = groups;
  return [{ line: index + 1, stamp, total: Number(total), number: number ? Number(number) : undefined, cells }];
}

function missingRowsError(rows: Map<number, FileRow>, total: number): FileError {
  const gaps: Gap[] = [];
  for (let first = 1; first <= total && gaps.length < MAX_GAPS_LISTED; first++) {
    if (rows.has(first)) continue;
    let last = first;
    while (last < total && !rows.has(last + 1)) last++;
    gaps.push([first, last]);
    first = last;
  }
  const refusal = refuse("invalid", "chat_rows_missing", { count: total - rows.size, numbers: gapsText(gaps), total });
  return new FileError({ ...refusal, params: { ...refusal.params, gaps } });
}
