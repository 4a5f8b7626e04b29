import { type Cells, checkRowCount, type FileRow, fault, type Place, quoted, rowFrom } from "./row.ts";

interface Form {
  fits: RegExp;
  /** Also takes a bad count, so that the fault can be named. */
  resembles: RegExp;
}

/** The Second Life game's two ways to write an entry. Either's name may hold commas and colons. */
const FORMS: Form[] = [
  { fits: /:\s*\d+\s*:\s*\d+$/, resembles: /^(?<name>.*):(?<wins>[^:]*):(?<losses>[^:]*)$/s },
  { fits: /^\d+\s*,\s*\d+\s*,/, resembles: /^(?<wins>[^,]*),(?<losses>[^,]*),(?<name>.*)$/s },
];

interface Entry {
  text: string;
  place: Place;
  forms: Form[];
}

export function readPipeJoined(text: string): FileRow[] | undefined {
  checkRowCount(text.match(/[^\s|][^\n|]*/g)?.length ?? 0);
  const entries = entriesIn(text);
  // Lines of commas with no pipe are CSV without a header, whose columns could be in any order.
  const claims = ({ text: entry, forms }: Entry): boolean =>
    forms.length > 0 && (entries.length === 1 || entry.includes(":"));
  const isList = text.includes("|") ? entries.some(({ forms }) => forms.length > 0) : entries.slice(0, 1).some(claims);
  if (!isList) return undefined;
  const fitting = entries.filter(({ forms }) => forms.length > 0);
  const ofWholeFile = FORMS.filter((form) => fitting.every(({ forms }) => forms.includes(form)));
  return entries.map((entry) => rowFrom(cellsOf(entry, ofWholeFile), entry.place));
}

function entriesIn(text: string): Entry[] {
  return text.split("\n").flatMap((line, lineIndex) =>
    line
      .split("|")
      .map((part) => part.trim())
      .filter(Boolean)
      .map((entry, index) => ({
        text: entry,
        place: () => `Line ${lineIndex + 1}, entry ${index + 1}`,
        forms: FORMS.filter(({ fits }) => fits.test(entry)),
      })),
  );
}

function cellsOf({ text, place, forms }: Entry, ofWholeFile: Form[]): Cells {
  const candidates = forms.length === 1 || ofWholeFile.length === 0 ? forms : ofWholeFile;
  if (forms.length > 1 && candidates.length > 1) {
    throw fault(place, `${quoted(text)} could be Name:Wins:Losses or Wins,Losses,Name. Put it in a CSV file instead.`);
  }
  const cells = candidates[0]?.resembles.exec(text)?.groups;
  if (!cells) throw fault(place, `${quoted(text)} is neither Name:Wins:Losses nor Wins,Losses,Name.`);
  return cells;
}
