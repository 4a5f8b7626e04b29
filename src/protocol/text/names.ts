import type { Person } from "../../game/table.ts";

export const MAX_NAME_CHARACTERS = 64;
export const MAX_NAME_BYTES = 256;

const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
// The braille blank is a symbol to Unicode, but draws nothing.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

let segmenter: Intl.Segmenter | undefined;

/** What a reader would call characters: a flag or a family emoji is one. */
export function charactersOf(text: string): string[] {
  if (!("Segmenter" in Intl)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function cleanName(typed: string): string {
  return typed.replace(CONTROLS, "").normalize("NFC").trim();
}

/** Why a cleaned name cannot be used, or null if it can. */
export function nameProblem(name: string): string | null {
  if (!VISIBLE.test(name)) return "A name needs at least one visible character.";
  if (byteLength(name) <= MAX_NAME_BYTES && charactersOf(name).length <= MAX_NAME_CHARACTERS) return null;
  return `That name is too long: keep it to ${MAX_NAME_CHARACTERS} characters and ${MAX_NAME_BYTES} bytes.`;
}

/** Cuts between whole characters until `size`, which counts characters unless told otherwise, is within `limit`. */
export function shortened(text: string, limit: number, size = (part: string) => charactersOf(part).length): string {
  if (size(text) <= limit) return text;
  const kept = charactersOf(text).slice(0, limit);
  while (kept.length > 0 && size(`${kept.join("")}…`) > limit) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}

/** Shortens a name, leaving the given room for its tag. */
export type Cut = (name: string, reserved: number) => string;

/**
 * What to call each person on one display, by id. Namesakes get a tag from their id, such as "Ann #k3", which is the
 * same on every display.
 */
export function labelsOf(people: Person[], cut: Cut = (name) => name): Map<string, string> {
  const tagLengths = new Map(people.map(({ id }) => [id, 0]));
  for (;;) {
    const labels = new Map<string, string>();
    const holders = new Map<string, string[]>();
    for (const { id, name } of people) {
      if (labels.has(id)) continue;
      const length = tagLengths.get(id) ?? 0;
      const tag = length === 0 ? "" : ` #${id.replace(/^bot-/, "bot").slice(-length)}`;
      const label = cut(name, tag.length) + tag;
      labels.set(id, label);
      const look = label.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
      holders.set(look, [...(holders.get(look) ?? []), id]);
    }
    const alike = [...holders.values()].filter((ids) => ids.length > 1).flat();
    const growing = alike.filter((id) => (tagLengths.get(id) ?? 0) < id.length);
    if (growing.length === 0) return labels;
    for (const id of growing) tagLengths.set(id, (tagLengths.get(id) || 1) + 1);
  }
}
