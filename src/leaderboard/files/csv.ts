import { CsvError, type Options, parse } from "csv-parse/browser/esm/sync";
import { type Columns, cellsIn, columnsIn, REQUIRED } from "./columns.ts";
import { checkRowCount, type FileRow, fault, rowFrom } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;
const MAX_HEADER_LENGTH = 4096;
/** The parser builds an error, which is slow, for each row that is wider or narrower than the header. */
const MAX_UNEVEN_ROWS = 10_000;

// A spreadsheet would run a cell that starts with one of these, or swallow the apostrophe.
const NEEDS_GUARD = /^[=+\-@']/;
const GUARD = /^'(?=[=+\-@'])/;

interface Header {
  /** Counted from 0. */
  line: number;
  delimiter: string;
  headings: string[];
  columns: Columns;
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function writeCsv(rows: Required<FileRow>[]): string {
  const lines = rows.map(({ name, wins, losses, id, board }) => {
    const text = NEEDS_GUARD.test(name) ? `'${name}` : name;
    return `${/^[\p{L}\d ]+$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`},${wins},${losses},${id},${board}\r\n`;
  });
  return `\ufeffname,wins,losses,id,board\r\n${lines.join("")}`;
}

export function readCsv(text: string): FileRow[] | undefined {
  const lines = text.split("\n").map((line) => (/^[\s,;]*$/.test(line.replaceAll('""', "")) ? "" : line));
  const header = headerIn(lines);
  if (!header) return undefined;
  checkRowCount(lines.slice(header.line + 1).filter(Boolean).length);
  const { delimiter, headings, columns } = header;
  const rows: FileRow[] = [];
  let lastLine = header.line;
  let uneven = 0;

  const take = (values: string[], end: number): void => {
    lastLine = end;
    const place = (): string => `Line ${end - values.join("").split("\n").length + 1}`;
    if (values.length !== headings.length && ++uneven > MAX_UNEVEN_ROWS) {
      const most = MAX_UNEVEN_ROWS.toLocaleString("en");
      throw fault(place, `Over ${most} rows are not as wide as the header. Give every row ${headings.length} cells.`);
    }
    const isHeader = values.length === headings.length && values.every((value, at) => value === headings[at]);
    if (isHeader || values.every((value) => value.trim() === "")) return;
    if (values.slice(headings.length).some((value) => value.trim() !== "")) {
      throw fault(place, `It has more cells than the header. Put quotes around any cell that holds a “${delimiter}”.`);
    }
    const cells = cellsIn(values, columns);
    const name = cells.name?.replace(/[\n\t]+/g, " ").replace(GUARD, "");
    rows.push(rowFrom({ ...cells, name }, place, delimiter === ","));
  };

  try {
    parse(lines.slice(header.line).join("\n"), {
      ...optionsFor(delimiter),
      on_record: (values, { lines: read }) => void take(values, header.line + read),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const start = lines.findIndex((line, index) => index >= lastLine && line !== "");
    throw fault(() => `Line ${start + 1}`, "A quotation mark is opened and not closed where its cell ends.");
  }
  return endsInTotal(rows) ? rows.slice(0, -1) : rows;
}

/** The first line that names all three columns, under any delimiter. Whatever is above it is a title. */
function headerIn(lines: string[]): Header | undefined {
  const stated = /^"?sep=(.)/i.exec(lines[0] ?? "")?.slice(1) ?? [];
  let tried = 0;
  let incomplete: Error | undefined;
  for (const [line, text] of lines.entries()) {
    if (text === "") continue;
    if (tried++ > MAX_TITLE_LINES) break;
    const start = lines.slice(line, line + 10).join("\n");
    for (const delimiter of [...stated, ...DELIMITERS].filter((each) => text.includes(each))) {
      const headings = firstRecord(start.slice(0, MAX_HEADER_LENGTH), delimiter);
      const { columns, repeated } = columnsIn(headings);
      const missing = REQUIRED.filter((column) => columns[column] === undefined);
      const place = (): string => `Line ${line + 1}`;
      if (missing.length === 1) incomplete ??= fault(place, `The header has no column called “${missing[0]}”.`);
      if (missing.length > 0) continue;
      if (repeated) throw fault(place, `The header has two columns of ${repeated}. Remove or rename one.`);
      return { line, delimiter, headings, columns };
    }
  }
  // In a pipe-joined list, players who happen to be called W and L are no header.
  if (incomplete && !/\d[|:]/.test(lines.find(Boolean) ?? "")) throw incomplete;
  return undefined;
}

function optionsFor(delimiter: string): Options {
  const lenient = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
  return { ...lenient, delimiter, record_delimiter: "\n", ltrim: delimiter !== "\t" };
}

function firstRecord(text: string, delimiter: string): string[] {
  try {
    return parse(text, { ...optionsFor(delimiter), to: 1 })[0] ?? [];
  } catch {
    return [];
  }
}

/** A spreadsheet's sum of the rows above is nobody's record. */
function endsInTotal(rows: FileRow[]): boolean {
  const last = rows.at(-1);
  if (!last || last.id || rows.length < 2 || !/^(grand )?(totals?|sum):?$/i.test(last.name)) return false;
  return (["wins", "losses"] as const).every((key) => rows.reduce((sum, row) => sum + row[key], 0) === 2 * last[key]);
}
