import { charactersOf } from "../../../protocol/text/labels.ts";

/** About as many characters as the narrowest card shows. */
const ALWAYS_SHOWN = 4;
/** A name this short, in narrow letters, fits every card whole. */
const NEVER_CUT = /^.[a-z\d ]{0,6}$/;

export type NameParts = [start: string, end: string];

/**
 * Splits each name that begins like another just before they differ, so that a display can cut the start and keep
 * the end: "Alexan…Smith" and "Alexan…Smyth". Other names are not listed.
 */
export function splitSimilar(names: string[]): Map<string, NameParts> {
  const sorted = [...new Set(names)].sort();
  const parts = new Map<string, NameParts>();
  sorted.forEach((name, index) => {
    const neighbours = [sorted[index - 1], sorted[index + 1]].flatMap((other) =>
      other?.startsWith(name.slice(0, ALWAYS_SHOWN)) ? [charactersOf(other)] : [],
    );
    if (neighbours.length === 0 || NEVER_CUT.test(name)) return;
    const characters = charactersOf(name);
    const shared = Math.max(
      ...neighbours.map((other) => [...characters, ""].findIndex((own, at) => own !== other[at])),
    );
    const differs = Math.min(shared, characters.length - 1);
    if (differs < ALWAYS_SHOWN) return;
    const word = characters.slice(0, differs).findLastIndex((character) => /[\s_.-]/.test(character)) + 1;
    const at = differs - word < ALWAYS_SHOWN ? word : differs - 1;
    parts.set(name, [characters.slice(0, at).join(""), characters.slice(at).join("")]);
  });
  return parts;
}

/** What the narrowest card shows of a split name. Names that are still alike in this need a tag. */
export function narrowest([start, end]: NameParts): string {
  return start.slice(0, 2) + end.slice(0, ALWAYS_SHOWN);
}
