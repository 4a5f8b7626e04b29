import { Unreadable } from "./row.ts";

/** The file's text, with "\n" for every kind of line ending. */
export function decodedText(bytes: Uint8Array): string {
  const text = decoded(bytes);
  if (text.includes("\0")) {
    throw new Unreadable("That is not a text file. If it is a spreadsheet, save it as CSV and choose that file.");
  }
  return text.replace(/\r{0,2}\n|\r/g, "\n");
}

function decoded(bytes: Uint8Array): string {
  const utf16 = utf16In(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb) {
      const lines = new TextDecoder().decode(bytes).split("\ufffd", 1).join().split("\n");
      throw new Unreadable(`Line ${lines.length}: A character is damaged. Save the file again as UTF-8.`);
    }
    // Without `stream`, Node 20 takes a shortcut through Latin-1 and loses € and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function utf16In(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, digits and separators give it away: one half of each is zero.
  const start = bytes.subarray(0, 1024);
  const zeros = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  if (Math.abs(zeros(0) - zeros(1)) <= start.length / 16) return undefined;
  return zeros(1) > zeros(0) ? "utf-16le" : "utf-16be";
}
