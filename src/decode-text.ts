import { isUtf8 } from "node:buffer";

const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** How UTF-8's mark, accents, quotes, emoji and other alphabets look when they are read as Windows-1252. */
const GARBLED_UTF8 = /^ï»¿|â€|ðŸ|[Â-Å][\x80-¿Œ-™]|([Æ-ï][\x80-¿Œ-™]{1,2}){2}/;

export type DecodeFailure = { failure: "binary" } | { failure: "damaged"; line: number };

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<string | DecodeFailure> {
  // Loaded on first use, since its models are large and most servers never read a file.
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1, compatNames: false };
  const { encoding } = chardet.detect(bytes, options);
  // jschardet gives no byte order for UTF-16 with a mark, and often the wrong one without. The first byte shows it.
  const utf16 = bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-16le";
  const labels: Record<string, string> = { "utf-16": utf16, "utf-16-le": utf16, "utf-16-be": utf16, cp1252: "cp1252" };
  // jschardet names no encoding for text that starts like a binary format, as "BMW Club" does.
  const label = labels[encoding ?? ""] ?? "utf-8";
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1 and loses € and curly quotes.
  const text = new TextDecoder(label).decode(bytes, { stream: label === "cp1252" });

  if (text.includes("\0")) return { failure: "binary" };
  const savedAsUtf8 = label === "utf-8" || (label === "cp1252" && GARBLED_UTF8.test(text));
  if (!savedAsUtf8 || isUtf8(bytes)) return text;
  const [intact = ""] = Buffer.from(bytes).toString().split("\ufffd", 1);
  return { failure: "damaged", line: intact.split("\n").length };
}
