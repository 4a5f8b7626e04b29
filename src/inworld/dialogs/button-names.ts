import type { Person } from "../../game/table.ts";
import { buttons } from "../../messages/en/inworld-dialogs.ts";
import { charactersOf, playerLabel, shortened, tagsOf } from "../../protocol/text/labels.ts";
import { fitted, LIMITS } from "../wire/fit.ts";

/** About as much of a button as a viewer shows. */
const CHARACTERS_SHOWN = 10;
/** Nine of these and their picks fit a dialog's text. */
const FULL_NAME_BYTES = 32;

/** A viewer acts on the first three itself, and adds the last two to every dialog. */
const VIEWER_LABELS = ["Client_Side_Mute", "Client_Side_Ignore", "!!llTextBox!!", "Block", "Ignore"];

/** A player may be called anything. One who is called like these gets a tag, as a namesake does. */
function reservedNames(): Person[] {
  return [...VIEWER_LABELS, ...Object.values(buttons).map((label) => label())].map((name) => ({ id: name, name }));
}

interface ButtonName {
  label: string;
  /** For the dialog's text, if the label lost some of the name to its tag. */
  fullName: string | undefined;
}

/** Labels that tell everyone apart by the part that a viewer shows. */
export function buttonNames<Named extends Person>(people: Named[]): (Named & ButtonName)[] {
  const tags = tagsOf([...people, ...reservedNames()], shownPart);
  return people.map((person) => {
    const { id } = person;
    const name = playerLabel(person.name);
    if (!tags.has(id)) return { ...person, label: fitted(name, LIMITS.button), fullName: undefined };
    const tag = ` #${tags.get(id)}`;
    const shown = shownPart(name, tag.length);
    return {
      ...person,
      label: shown + tag,
      fullName: shown === name ? undefined : fitted(name, FULL_NAME_BYTES) + tag,
    };
  });
}

function shownPart(name: string, tagLength: number): string {
  if (tagLength > 0) return fitted(shortened(name, CHARACTERS_SHOWN - tagLength), LIMITS.button - tagLength);
  return charactersOf(fitted(name, LIMITS.button)).slice(0, CHARACTERS_SHOWN).join("");
}
