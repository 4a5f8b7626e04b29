import type { ChosenColumns, RequiredColumn } from "../../protocol/schemas/leaderboards.ts";
import { excerpt, headingsText, type Position } from "../../protocol/text/file-refusals.ts";
import { cleanName } from "../../protocol/text/names.ts";
import { type Cells, FileError, type FileRow, refuse } from "./row.ts";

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

const MAX_HEADING_LENGTH = 200;
const MAX_HEADINGS_LISTED = 100;

export const REQUIRED: RequiredColumn[] = ["name", "wins", "losses"];

/** Which heading is which column. `repeated` is a needed column whose heading is there twice. */
export function columnsIn(
  headings: string[],
  chosen: ChosenColumns,
): { columns: Columns; repeated: Column | undefined } {
  // "Win %" and "W/L" are not counts, so their signs stay.
  const plain = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\d%/]/gu, ""));
  const columns: Columns = {};
  for (const column of REQUIRED) {
    const wanted = chosen[column];
    const index = wanted === undefined ? -1 : indexOfChosen(headings, wanted);
    if (index >= 0 && !Object.values(columns).includes(index)) columns[column] = index;
  }
  const taken = Object.values(columns);
  const free = plain.map((heading, index) => (taken.includes(index) ? "" : heading));
  for (const [column, known] of Object.entries(HEADINGS) as [Column, string[]][]) {
    const heading = known.find((each) => free.includes(each));
    if (heading && chosen[column as RequiredColumn] === undefined) columns[column] = free.indexOf(heading);
  }
  const repeated = REQUIRED.find((column) => {
    const index = columns[column] ?? -1;
    const alike = chosen[column] === undefined ? free : headings;
    return alike[index] && alike.lastIndexOf(alike[index]) !== index;
  });
  return { columns, repeated };
}

function indexOfChosen(headings: string[], wanted: string): number {
  const [listed, heading] = [headings.map(asListed), asListed(wanted)];
  if (listed.includes(heading)) return listed.indexOf(heading);
  return listed.findIndex((each) => each.toLowerCase() === heading.toLowerCase());
}

/** A heading as a refusal lists it, and as the owner then chooses it. */
function asListed(heading: string): string {
  return cleanName(heading.slice(0, MAX_HEADING_LENGTH).replace(/\s+/g, " "));
}

export function missingColumnError(
  column: RequiredColumn,
  found: string[],
  chosen: ChosenColumns,
  position: Position,
): FileError {
  const headings = [...new Set(found.slice(0, MAX_HEADINGS_LISTED).map(asListed))];
  const list = headingsText(headings);
  const refusal = refuse("invalid", "column_missing", { column, wanted: excerpt(chosen[column] ?? column), list });
  return new FileError({ ...refusal, params: { ...refusal.params, headings } }, position);
}

export function cellsIn(values: string[], columns: Columns): Cells {
  const { name = -1, wins = -1, losses = -1, id = -1, board = -1 } = columns;
  return { name: values[name], wins: values[wins], losses: values[losses], id: values[id], board: values[board] };
}
