import { inputRefusals } from "../../messages/en/refusals.ts";
import { type Refusal, refusalsFrom } from "../refusal.ts";
import { charactersOf } from "./labels.ts";

export const MAX_NAME_CHARACTERS = 64;
export const MAX_NAME_BYTES = 256;

const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
// The braille blank is a symbol to Unicode, but draws nothing.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

const refuse = refusalsFrom(inputRefusals);
export const NAME_BLANK = refuse("invalid", "name_blank");
export const NAME_TOO_LONG = refuse("invalid", "name_too_long", {
  characters: MAX_NAME_CHARACTERS,
  bytes: MAX_NAME_BYTES,
});

export function cleanName(typed: string): string {
  return typed.replace(CONTROLS, "").normalize("NFC").trim();
}

/** Why a cleaned name cannot be used, if it cannot. */
export function checkName(name: string): Refusal | undefined {
  if (!VISIBLE.test(name)) return NAME_BLANK;
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) return NAME_TOO_LONG;
  // Counting characters is slow, and an import checks thousands of short names.
  if (name.length > MAX_NAME_CHARACTERS && charactersOf(name).length > MAX_NAME_CHARACTERS) return NAME_TOO_LONG;
}
