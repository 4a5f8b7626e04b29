import { chatLineIn } from "./chat-prefix.ts";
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

/** Text that is meant as entries, even if they are faulty. */
const LIKE_ENTRIES = /\||:.*:|:\d+$|^\d+,/;

export function startsWithEntry(line: string): boolean {
  return isEntry(line.split("|", 1)[0] ?? "");
}

function isEntry(text: string): boolean {
  return FORMS.some(({ strict }) => strict.test(text.trim()));
}

export function readPipeJoined(pasted: string): FileRow[] | undefined {
  checkRowCount(pasted.match(/[^\s|][^\n|]*/g)?.length ?? 0);
  const text = withoutChat(pasted);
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

/** Takes off each line's time and speaker, and empties the lines that are only talk. */
function withoutChat(text: string): string {
  const lines = text.split("\n").map((line): { speaker?: string; said: string } => {
    const chat = chatLineIn(line);
    if (!chat) return { said: line };
    // In "[12:34] Ann: 12: 3" the colon belongs to the entry.
    const whole = chat.speaker + chat.said;
    return !startsWithEntry(chat.said) && startsWithEntry(whole) ? { speaker: "", said: whole } : chat;
  });
  const hasEntry = ({ said }: { said: string }): boolean => said.split("|").some(isEntry);
  const listers = new Set(lines.filter(hasEntry).map(({ speaker }) => speaker));
  const isTalk = ({ speaker, said }: { speaker?: string; said: string }): boolean =>
    speaker !== undefined && !hasEntry({ said }) && !(listers.has(speaker) && LIKE_ENTRIES.test(said));
  return lines.map((line) => (isTalk(line) ? "" : line.said)).join("\n");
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
