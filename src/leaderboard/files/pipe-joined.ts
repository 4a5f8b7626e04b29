import { type Cells, checkRowCount, excerpt, FileError, type FileRow, type Position, refuse, rowFrom } from "./row.ts";

interface Form {
  strict: RegExp;
  /** Also matches a bad count, so that the refusal can name it. */
  loose: RegExp;
}

/** The Second Life game's two ways to write an entry. In both, a name may hold commas and colons. */
const FORMS: Form[] = [
  { strict: /:\s*\d+\s*:\s*\d+$/, loose: /^(?<name>.*):(?<wins>[^:]*):(?<losses>[^:]*)$/s },
  { strict: /^\d+\s*,\s*\d+\s*,/, loose: /^(?<wins>[^,]*),(?<losses>[^,]*),(?<name>.*)$/s },
];

interface Entry {
  text: string;
  position: Position;
  forms: Form[];
}

export function readPipeJoined(text: string): FileRow[] | undefined {
  checkRowCount(text.match(/[^\s|][^\n|]*/g)?.length ?? 0);
  const entries = entriesIn(text);
  // Lines of commas with no pipe are CSV without a header, whose columns could be in any order.
  const startsList = ({ text: entry, forms }: Entry): boolean =>
    forms.length > 0 && (entries.length === 1 || entry.includes(":"));
  const isList = text.includes("|")
    ? entries.some(({ forms }) => forms.length > 0)
    : entries.slice(0, 1).some(startsList);
  if (!isList) return undefined;
  const wellFormed = entries.filter(({ forms }) => forms.length > 0);
  const sharedForms = FORMS.filter((form) => wellFormed.every(({ forms }) => forms.includes(form)));
  return entries.map((entry) => rowFrom(cellsOf(entry, sharedForms), () => entry.position));
}

function entriesIn(text: string): Entry[] {
  return text.split("\n").flatMap((line, lineIndex) =>
    line
      .split("|")
      .map((part) => part.trim())
      .filter(Boolean)
      .map((entry, index) => ({
        text: entry,
        position: { line: lineIndex + 1, entry: index + 1 },
        forms: FORMS.filter(({ strict }) => strict.test(entry)),
      })),
  );
}

function cellsOf({ text, position, forms }: Entry, sharedForms: Form[]): Cells {
  const candidates = forms.length === 1 || sharedForms.length === 0 ? forms : sharedForms;
  if (forms.length > 1 && candidates.length > 1) {
    throw new FileError(refuse("invalid", "entry_ambiguous", { value: excerpt(text) }), position);
  }
  const cells = candidates[0]?.loose.exec(text)?.groups;
  if (!cells) throw new FileError(refuse("invalid", "entry_malformed", { value: excerpt(text) }), position);
  return cells;
}
