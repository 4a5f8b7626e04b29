import type { JSX } from "preact";
import type { Person } from "../../../game/table.ts";
import { labelsOf, shortened, tagsOf } from "../../../protocol/text/labels.ts";
import "./Name.css";

const LONGEST = 18;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

// Kept for each list, since every name on the page asks on every render.
const knownLabels = new WeakMap<Person[], Map<string, string>>();
const knownTags = new WeakMap<Person[], Map<string, string>>();

/** A sentence cannot hold a <bdi>, so a right-to-left name is put between isolation marks. */
function cut(name: string, reserved: number): string {
  const short = name.length + reserved > LONGEST ? shortened(name, LONGEST - reserved) : name;
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

/** Labels short enough for a sentence on a phone. */
export function shortLabels(people: Person[]): Map<string, string> {
  const labels = knownLabels.get(people) ?? labelsOf(people, cut);
  knownLabels.set(people, labels);
  return labels;
}

/** As much of a name as fits. The tag that tells namesakes apart is never what gets cut. */
export function Name({ person, among }: { person: Person; among: Person[] }): JSX.Element {
  const tags = knownTags.get(among) ?? tagsOf(among, cut);
  knownTags.set(among, tags);
  return (
    <span class="name" title={person.name}>
      <bdi>{person.name}</bdi>
      {tags.has(person.id) && <small> #{tags.get(person.id)}</small>}
    </span>
  );
}
