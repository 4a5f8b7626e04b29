import type { Person } from "../../game/table.ts";
import { withFewAccents } from "../../messages/accents.ts";
import { madeUpPlayerNames } from "../../messages/en/made-up-names.ts";
import { PLAYER_NAMES } from "../made-up-names.ts";
import { isolated } from "./table-name.ts";

let segmenter: Intl.Segmenter | undefined;

/** What a reader would call characters: a flag or a family emoji is one. */
export function charactersOf(text: string): string[] {
  // Firefox had no segmenter before version 125.
  if (!("Segmenter" in Intl)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Cuts between whole characters, to at most `limit` of them with the ellipsis. */
export function shortened(text: string, limit: number): string {
  const characters = charactersOf(text);
  if (characters.length <= limit) return text;
  return `${characters
    .slice(0, Math.max(0, limit - 1))
    .join("")
    .trimEnd()}…`;
}

/** A stored name for this reader: a stand-in is in their language. */
export function playerLabel(stored: string): string {
  const kind = (Object.keys(PLAYER_NAMES) as (keyof typeof PLAYER_NAMES)[]).find((key) => PLAYER_NAMES[key] === stored);
  return kind ? madeUpPlayerNames[kind]() : withFewAccents(stored);
}

/** Shortens a name, leaving the given room for its tag. */
export type Cut = (name: string, reserved: number) => string;

/** What to call each person on one display, by id: "Ann", or "Ann #k3" if she has a namesake there. */
export function labelsOf(people: Person[], cut: Cut = isolated): Map<string, string> {
  return labelsWith(tagsOf(people, cut), people, cut);
}

/** For those whose names look alike once cut, the shortest end of each id that tells them apart. */
export function tagsOf(people: Person[], cut: Cut = isolated): Map<string, string> {
  const tags = new Map<string, string>();
  for (;;) {
    const looks = new Map<string, string[]>();
    for (const [id, label] of labelsWith(tags, people, cut)) {
      const look = label.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
      looks.set(look, [...(looks.get(look) ?? []), id]);
    }
    const alike = [...looks.values()].filter((ids) => ids.length > 1).flat();
    const longer = alike.map((id) => [id, longerTag(id, tags.get(id))] as const);
    if (longer.every(([id, tag]) => tag === tags.get(id))) return tags;
    for (const [id, tag] of longer) tags.set(id, tag);
  }
}

function longerTag(id: string, tag?: string): string {
  return id.replace(/^bot-/, "bot").slice(tag ? -tag.length - 1 : -2);
}

/** Someone who is listed twice keeps their first name. */
export function labelsWith(tags: Map<string, string>, people: Person[], cut: Cut): Map<string, string> {
  const labels = new Map<string, string>();
  for (const { id, name } of people) {
    const tag = tags.has(id) ? ` #${tags.get(id)}` : "";
    if (!labels.has(id)) labels.set(id, cut(playerLabel(name), tag.length) + tag);
  }
  return labels;
}
