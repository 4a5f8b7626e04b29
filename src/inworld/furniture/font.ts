import type { Rectangle } from "./strip.ts";

// A face shows two characters, by showing two neighbours in the `lettering` texture. Owners keep the texture that they
// uploaded, so neither the alphabet nor the sizes can change.

const ALPHABET = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'-#!?:&…";

export const FONT_SIZE = 2048;
export const GLYPH = { width: 32, height: 56 };

/** Each row repeats the last character of the row above, so that no pair is split. */
const PAIRS_A_ROW = FONT_SIZE / GLYPH.width - 1;

/** A De Bruijn sequence: every pair of characters occurs in it exactly once. */
const SEQUENCE = `${[...ALPHABET]
  .map((first, index) => first + [...ALPHABET.slice(index + 1)].map((second) => first + second).join(""))
  .join("")} `;

export const FONT_ROWS = Array.from({ length: Math.ceil((SEQUENCE.length - 1) / PAIRS_A_ROW) }, (_, row) =>
  SEQUENCE.slice(row * PAIRS_A_ROW, (row + 1) * PAIRS_A_ROW + 1),
);

/** Capitals and marks that Unicode does not decompose, but that have a usual plain spelling. */
const PLAIN: Record<string, string> = {
  Æ: "AE",
  Ð: "D",
  Đ: "D",
  Ħ: "H",
  Ł: "L",
  Ø: "O",
  Œ: "OE",
  Þ: "TH",
  ẞ: "SS",
  "’": "'",
  "‘": "'",
  "–": "-",
  "—": "-",
  _: "-",
};

/** Where a pair of the alphabet's characters stands in the texture. */
export function pairRectangle(pair: string): Rectangle {
  const index = SEQUENCE.indexOf(pair);
  if (index < 0 || pair.length !== 2) throw new RangeError(`The lettering has no pair "${pair}".`);
  return {
    left: ((index % PAIRS_A_ROW) * GLYPH.width) / FONT_SIZE,
    top: (Math.floor(index / PAIRS_A_ROW) * GLYPH.height) / FONT_SIZE,
    width: (2 * GLYPH.width) / FONT_SIZE,
    height: GLYPH.height / FONT_SIZE,
  };
}

/** In capitals with no accents, and with a space for any other character that the alphabet lacks. */
export function lettered(text: string): string {
  return Array.from(folded(text), (character) => (ALPHABET.includes(character) ? character : " ")).join("");
}

/** A name in the alphabet, less its ornaments. Undefined if that would lose a letter or a digit, or leave none. */
export function spelt(name: string): string | undefined {
  const letters = folded(name).match(/[\p{L}\p{N}]/gu);
  if (!letters?.every((letter) => ALPHABET.includes(letter))) return undefined;
  return lettered(name).replace(/ +/g, " ").trim();
}

function folded(text: string): string {
  // The ellipsis is in the alphabet, and would decompose into three full stops.
  const capitals = text.replace(/[^…]+/g, (part) => part.normalize("NFKD")).toUpperCase();
  const bare = capitals.replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  return Array.from(bare, (character) => PLAIN[character] ?? character).join("");
}
