import type { Cells, FileRow } from "./row.ts";

type Column = keyof FileRow;
export type Columns = Partial<Record<Column, number>>;

/** The likeliest heading first, in lower case and with letters only. */
const HEADINGS: Record<Column, string[]> = {
  name: "name playername displayname player avatarname avatar username user nickname resident names players".split(" "),
  wins: "wins win won w gameswon totalwins wincount victories".split(" "),
  losses: "losses loss lost l gameslost totallosses losscount defeats loses".split(" "),
  id: ["id", "playerid"],
  board: ["board"],
};

export const REQUIRED = ["name", "wins", "losses"] as const;

/** Which heading is which column. `repeated` is a needed column whose heading is there twice. */
export function columnsIn(headings: string[]): { columns: Columns; repeated: Column | undefined } {
  // "Win %" and "W/L" are not counts, so their signs stay.
  const plain = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\d%/]/gu, ""));
  const columns: Columns = {};
  for (const [column, known] of Object.entries(HEADINGS) as [Column, string[]][]) {
    const heading = known.find((each) => plain.includes(each));
    if (heading) columns[column] = plain.indexOf(heading);
  }
  const repeated = REQUIRED.find((column) => {
    const index = columns[column];
    return index !== undefined && plain.lastIndexOf(plain[index] ?? "") !== index;
  });
  return { columns, repeated };
}

export function cellsIn(values: string[], columns: Columns): Cells {
  const { name = -1, wins = -1, losses = -1, id = -1, board = -1 } = columns;
  return { name: values[name], wins: values[wins], losses: values[losses], id: values[id], board: values[board] };
}
