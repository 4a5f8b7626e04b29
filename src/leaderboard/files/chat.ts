import { checkRowCount, type FileRow, fault, rowFrom, Unreadable } from "./row.ts";

// What lsl/old-leaderboard.lsl says. Whatever a viewer puts before it, such as a time and a speaker, is passed over.
const STAMP = String.raw`of (?<total>[1-9]\d{0,8}) \((?<stamp>[\da-f]{4}-[\da-f]{6})\)`;
const OPENING = new RegExp(String.raw`Peril Dice records 1 to \d+ ${STAMP} follow\.$`);
const RECORD = new RegExp(
  String.raw`Peril Dice record (?<number>\d{1,9}) ${STAMP} wins=(?<wins>\S{1,12}) losses=(?<losses>\S{1,12}) name="(?<name>.{0,400})"$`,
  "s",
);
const NO_LEADERBOARD = /holds no Peril Dice 2\.8 leaderboard\. Try the prim or linkset that shows it\.\s*$/;
const MOST_GAPS_NAMED = 8;

interface Said {
  line: number;
  /** The table's mark, a hyphen, and a digest of its leaderboard. */
  stamp: string;
  total: number;
  /** Absent from the opening line. */
  number: number | undefined;
  cells: { name?: string; wins?: string; losses?: string };
}

/** If a game was played between two runs of the script, the later run counts. */
export function readChat(text: string): FileRow[] | undefined {
  const said = text.includes("Peril Dice record") ? text.split("\n").flatMap(saidIn) : [];
  const last = said.at(-1);
  if (!last) {
    if (NO_LEADERBOARD.test(text)) throw new Unreadable("There are no records in that chat: the script found none.");
    return undefined;
  }
  checkRowCount(last.total);
  const sameFigures = ({ stamp }: Said): boolean => stamp.slice(4) === last.stamp.slice(4);
  const foreign = said.find((each) => !sameFigures(each) && !each.stamp.startsWith(last.stamp.slice(0, 4)));
  if (foreign) {
    throw new Unreadable(`Line ${foreign.line} and line ${last.line} come from two tables. Paste one table at a time.`);
  }

  const rows = new Map<number, FileRow>();
  for (const { line, number, cells } of said.filter(sameFigures)) {
    if (number === undefined) continue;
    const place = (): string => `Line ${line}`;
    if (number < 1 || number > last.total) throw fault(place, `There is no record ${number} of ${last.total}.`);
    const row = rowFrom(cells, place);
    if (JSON.stringify(rows.get(number) ?? row) !== JSON.stringify(row)) {
      throw fault(place, `Record ${number} is there twice, and the two differ. Remove the wrong one.`);
    }
    rows.set(number, row);
  }
  if (rows.size < last.total) throw incomplete(rows, last.total);
  return [...rows].sort(([a], [b]) => a - b).map(([, row]) => row);
}

function saidIn(written: string, index: number): Said[] {
  const text = written.trimEnd();
  const groups = (RECORD.exec(text) ?? OPENING.exec(text))?.groups;
  if (!groups) return [];
  const { stamp = "", total, number, ...cells } = groups;
  return [{ line: index + 1, stamp, total: Number(total), number: number ? Number(number) : undefined, cells }];
}

function incomplete(rows: Map<number, FileRow>, total: number): Unreadable {
  const gaps: string[] = [];
  for (let first = 1; first <= total; first++) {
    if (rows.has(first)) continue;
    let end = first;
    while (end < total && !rows.has(end + 1)) end++;
    gaps.push(end === first ? `${first}` : `${first} to ${end}`);
    first = end;
  }
  const named = gaps.slice(0, MOST_GAPS_NAMED).join(", ") + (gaps.length > MOST_GAPS_NAMED ? " and more" : "");
  const noun = total - rows.size === 1 ? "record" : "records";
  return new Unreadable(
    `The chat is missing ${noun} ${named} of ${total}. Copy every line whole, or run the script again.`,
  );
}
