import type { Person } from "../../game/table.ts";
import { boardWords } from "../../messages/en/inworld-furniture.ts";
import { labelsOf, playerLabel } from "../../protocol/text/labels.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { lettered, spelt } from "./font.ts";

/** What a board calls each person, by id: in the font's alphabet, within the width, and unlike anyone else's. */
export function boardNames(people: Person[], avatars: DisplayState["avatars"], width: number): Map<string, string> {
  const spell = ({ id, name }: Person): string =>
    spelt(playerLabel(name)) ??
    spelt(avatars.get(id)?.userName?.replace(/[. ]resident$/i, "") ?? "") ??
    lettered(boardWords.unspellable({ tag: id.slice(-2) }));
  // Tags are made from ids. The font has one case, so names and tags must differ in more than that.
  const spellable = people.map((person) => ({ id: person.id.toLowerCase(), name: spell(person).toLowerCase() }));
  const labels = labelsOf(spellable, (name, reserved) => cut(name, width - reserved));
  // A long tag can be wider than the room, and its end is what differs.
  return new Map(people.map(({ id }) => [id, lettered(labels.get(id.toLowerCase()) ?? "").slice(-width)]));
}

/** A spelt name has one code unit to a character, so it needs no segmenter, which is slow. */
function cut(name: string, room: number): string {
  return name.length <= room ? name : `${name.slice(0, Math.max(0, room - 1)).trimEnd()}…`;
}
