import type { JSX } from "preact";
import type { Person } from "../../../game/table.ts";
import { charactersOf, labelsWith, playerLabel, shortened, tagsOf } from "../../../protocol/text/labels.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import { type NameParts, narrowest, splitSimilar } from "./name-parts.ts";
import "./Name.css";

/** The ems that a name may take in a sentence. */
const WIDEST = 9;

interface Names {
  parts: Map<string, NameParts>;
  tags: Map<string, string>;
  labels?: Map<string, string>;
}

// Kept for each list, since every name on the page asks on every render.
const known = new WeakMap<Person[], Names>();
let ruler: CanvasRenderingContext2D | null | undefined;

function namesOf(people: Person[]): Names {
  let names = known.get(people);
  if (!names) {
    const parts = splitSimilar(people.map(({ name }) => playerLabel(name)));
    const tags = tagsOf(people, (name) => {
      const split = parts.get(name);
      return split ? narrowest(split) : name;
    });
    names = { parts, tags };
    known.set(people, names);
  }
  return names;
}

/** CSS cannot cut the middle of a sentence, so this measures. A canvas's font is 10 pixels to the em. */
function cutToWidth(text: string, ems: number): string {
  if (text.length <= ems && /^[ -~]*$/.test(text)) return text;
  ruler ??= document.createElement("canvas").getContext("2d");
  let cut = text;
  for (let limit = charactersOf(text).length; limit > 2 && (ruler?.measureText(cut).width ?? 0) > ems * 10; ) {
    cut = shortened(text, --limit);
  }
  return cut;
}

/** Labels narrow enough for a sentence on a phone. */
export function shortLabels(people: Person[]): Map<string, string> {
  const names = namesOf(people);
  names.labels ??= labelsWith(names.tags, people, (name) => {
    const whole = cutToWidth(name, WIDEST);
    const split = whole === name ? undefined : names.parts.get(name);
    return isolated(split?.map((part) => cutToWidth(part, WIDEST / 2)).join("") ?? whole);
  });
  return names.labels;
}

/** As much of a name as fits. What tells it from a similar name is the last to be cut, and a tag never is. */
export function Name({ person, among }: { person: Person; among: Person[] }): JSX.Element {
  const { parts, tags } = namesOf(among);
  const name = playerLabel(person.name);
  const [start, end] = parts.get(name) ?? [name];
  return (
    <span class="name" title={name} translate={false}>
      <bdi>
        <span>{start}</span>
        {end && <span>{end}</span>}
      </bdi>
      {tags.has(person.id) && <small> #{tags.get(person.id)}</small>}
    </span>
  );
}
