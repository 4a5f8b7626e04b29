import type { Person } from "../../game/table.ts";
import { boardWords } from "../../messages/en/inworld-furniture.ts";
import { labelsOf, shortened } from "../../protocol/text/labels.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { lettered, spelt } from "./font.ts";

/** What a board calls each person, by id: in the font's alphabet, within the width, and unlike anyone else's. */
export function boardNames(people: Person[], avatars: DisplayState["avatars"], width: number): Map<string, string> {
  const spellable = people.map(({ id, name }) => ({
    id,
    name:
      spelt(name) ??
      spelt(avatars.get(id)?.userName?.replace(/[. ]resident$/i, "") ?? "") ??
      lettered(boardWords.unspellable({ tag: id.slice(-2) })),
  }));
  const labels = labelsOf(spellable, (name, reserved) => shortened(name, width - reserved));
  return new Map([...labels].map(([id, label]) => [id, lettered(label).slice(-width)]));
}
