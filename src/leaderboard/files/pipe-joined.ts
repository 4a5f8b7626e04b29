import { excerpt, type Position } from "../../protocol/text/file-refusals.ts";
import { type ChatLine, chatLineIn } from "./chat-prefix.ts";
import { type Cells, checkRowCount, FileError, type FileRow, refuse, rowFrom } from "./row.ts";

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

const FILLED_LINE = /\S[^\n]*/g;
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
  const chat = new Map(text.match(FILLED_LINE)?.map((line) => [line, listLineIn(line)]));
  const listers = new Set([...chat.values()].flatMap((line) => (line && hasEntry(line.said) ? line.speaker : [])));
  return text.replace(FILLED_LINE, (line) => {
    const { speaker, said } = chat.get(line) ?? { said: line };
    const isTalk = speaker !== undefined && !hasEntry(said) && !(listers.has(speaker) && LIKE_ENTRIES.test(said));
    return isTalk ? "" : said;
  });
}

/** In "[12:34] Ann: 12: 3" or "[12:34] Al:1:2|Dr: Who:3:4" the colon belongs to an entry, and nobody is named as its speaker. */
function listLineIn(line: string): ChatLine | undefined {
  const chat = chatLineIn(line);
  if (!chat || (startsWithEntry(chat.said) && !startsWithEntry(chat.speaker))) return chat;
  const whole = chat.speaker + chat.said;
  return startsWithEntry(whole) ? { speaker: "", said: whole } : chat;
}

function hasEntry(line: string): boolean {
  return line.split("|").some(isEntry);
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
