import { CsvError, type Options, parse } from "csv-parse/browser/esm/sync";
import type { ClubStanding } from "../../protocol/schemas/clubs.ts";
import type { ChosenColumns } from "../../protocol/schemas/leaderboards.ts";
import type { Position } from "../../protocol/text/file-refusals.ts";
import { type Columns, cellsIn, columnsIn, missingColumnError, REQUIRED } from "./columns.ts";
import { startsWithEntry } from "./pipe-joined.ts";
import { checkRowCount, type ExportedRow, FileError, type FileRow, refuse, rowFrom } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;
const MAX_HEADER_LENGTH = 4096;
/** The parser builds an error, which is slow, for each row that is wider or narrower than the header. */
const MAX_UNEVEN_ROWS = 10_000;

// A spreadsheet would run a cell that starts with one of these, or swallow the apostrophe.
const NEEDS_ESCAPE = /^[=+\-@']/;
const ESCAPE = /^'(?=[=+\-@'])/;

interface Header {
  /** Counted from 0. */
  line: number;
  delimiter: string;
  headings: string[];
  columns: Columns;
}

export function writeCsv(rows: ExportedRow[]): string {
  return csvFile(
    "name,wins,losses,id,board",
    rows.map(({ name, wins, losses, id, board }) => `${nameCell(name)},${wins},${losses},${id},${board}`),
  );
}

export function writeStandingsCsv(rows: ClubStanding[]): string {
  return csvFile(
    "name,wins,losses,games,nights_won,id",
    rows.map((row) => [nameCell(row.name), row.wins, row.losses, row.games, row.nightsWon, row.playerId].join()),
  );
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
function csvFile(header: string, lines: string[]): string {
  return `\ufeff${[header, ...lines].join("\r\n")}\r\n`;
}

function nameCell(name: string): string {
  const text = NEEDS_ESCAPE.test(name) ? `'${name}` : name;
  return /^[\p{L}\d ]+$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

export function readCsv(text: string, chosen: ChosenColumns): FileRow[] | undefined {
  const lines = text.split("\n").map((line) => (/^[\s,;]*$/.test(line.replaceAll('""', "")) ? "" : line));
  const header = headerIn(lines, chosen);
  if (!header) return undefined;
  checkRowCount(lines.slice(header.line + 1).filter(Boolean).length);
  const { delimiter, headings, columns } = header;
  const rows: FileRow[] = [];
  let lastLine = header.line;
  let uneven = 0;

  const addRow = (values: string[], end: number): void => {
    lastLine = end;
    const locate = (): Position => ({ line: end - values.join("").split("\n").length + 1 });
    if (values.length !== headings.length && ++uneven > MAX_UNEVEN_ROWS) {
      const params = { max: MAX_UNEVEN_ROWS, cells: headings.length };
      throw new FileError(refuse("invalid", "too_many_uneven_rows", params), locate());
    }
    const isHeader = values.length === headings.length && values.every((value, at) => value === headings[at]);
    if (isHeader || values.every((value) => value.trim() === "")) return;
    if (values.slice(headings.length).some((value) => value.trim() !== "")) {
      throw new FileError(refuse("invalid", "too_many_cells", { delimiter }), locate());
    }
    const cells = cellsIn(values, columns);
    const name = cells.name?.replace(/[\n\t]+/g, " ").replace(ESCAPE, "");
    rows.push(rowFrom({ ...cells, name }, locate, delimiter === ","));
  };

  try {
    parse(lines.slice(header.line).join("\n"), {
      ...optionsFor(delimiter),
      on_record: (values, { lines: read }) => void addRow(values, header.line + read),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const start = lines.findIndex((line, index) => index >= lastLine && line !== "");
    throw new FileError(refuse("invalid", "unclosed_quote"), { line: start + 1 });
  }
  return endsInTotal(rows) ? rows.slice(0, -1) : rows;
}

/** The first line that names all three columns, under any delimiter. Whatever is above it is a title. */
function headerIn(lines: string[], chosen: ChosenColumns): Header | undefined {
  const stated = /^"?sep=(.)/i.exec(lines[0] ?? "")?.slice(1) ?? [];
  let tried = 0;
  let likeliest: { error: FileError; score: number } | undefined;
  for (const [line, text] of lines.entries()) {
    if (text === "") continue;
    if (tried++ > MAX_TITLE_LINES) break;
    const start = lines.slice(line, line + 10).join("\n");
    for (const delimiter of [...stated, ...DELIMITERS].filter((each) => text.includes(each))) {
      const [headings = []] = firstRows(start.slice(0, MAX_HEADER_LENGTH), delimiter, 1);
      const { columns, repeated } = columnsIn(headings, chosen);
      const [missing, ...others] = REQUIRED.filter((column) => columns[column] === undefined);
      if (missing) {
        const [, next = []] = firstRows(start.slice(0, MAX_HEADER_LENGTH), delimiter, 2);
        const score = headerScore(headings, next, REQUIRED.length - 1 - others.length);
        if (score > (likeliest?.score ?? 0)) {
          likeliest = { error: missingColumnError(missing, headings, chosen, { line: line + 1 }), score };
        }
        continue;
      }
      if (repeated) throw new FileError(refuse("invalid", "column_repeated", { column: repeated }), { line: line + 1 });
      return { line, delimiter, headings, columns };
    }
  }
  // In a pipe-joined list, players who happen to be called W and L are no header.
  if (likeliest && !startsWithEntry(lines.find(Boolean) ?? "")) throw likeliest.error;
  return undefined;
}

/** How much a row looks like a header that lacks a column: by the headings that are known, or as words above numbers. */
function headerScore(headings: string[], next: string[], known: number): number {
  const counts = (cells: string[]): number => cells.filter((cell) => /^\s*\d[\d\s.,]*$/.test(cell)).length;
  const aboveCounts =
    headings.length >= Math.max(REQUIRED.length, next.length) && counts(next) >= 2 && counts(headings) < 2;
  return known >= 2 || aboveCounts ? known + Number(aboveCounts) : 0;
}

function optionsFor(delimiter: string): Options {
  const lenient = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
  return { ...lenient, delimiter, record_delimiter: "\n", ltrim: delimiter !== "\t" };
}

function firstRows(text: string, delimiter: string, count: number): string[][] {
  try {
    return parse(text, { ...optionsFor(delimiter), to: count });
  } catch {
    return [];
  }
}

/** Whether the last row is a spreadsheet's sum of the others, and so not a player. */
function endsInTotal(rows: FileRow[]): boolean {
  const last = rows.at(-1);
  if (!last || last.id || rows.length < 2 || !/^(grand )?(totals?|sum):?$/i.test(last.name)) return false;
  return (["wins", "losses"] as const).every((key) => rows.reduce((sum, row) => sum + row[key], 0) === 2 * last[key]);
}
