import type { JSX } from "preact";
import type { Person } from "../../../game/table.ts";
import { labelsOf, shortened } from "../../../protocol/text/labels.ts";
import "./Name.css";

const LONGEST = 18;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const known = new WeakMap<Person[], Map<string, string>>();

/** Labels short enough for a sentence on a phone. A sentence cannot hold a <bdi>, so these isolate themselves. */
export function shortLabels(people: Person[]): Map<string, string> {
  const labels =
    known.get(people) ??
    labelsOf(people, (name, reserved) => {
      const cut = name.length + reserved > LONGEST ? shortened(name, LONGEST - reserved) : name;
      return RIGHT_TO_LEFT.test(cut) ? `\u2068${cut}\u2069` : cut;
    });
  known.set(people, labels);
  return labels;
}

/** As much of a name as fits. The tag that tells namesakes apart is never what gets cut. */
export function Name({ person, among }: { person: Person; among: Person[] }): JSX.Element {
  const tag = shortLabels(among)
    .get(person.id)
    ?.match(/ #(\S+)$/)?.[1];
  return (
    <span class="name" title={person.name}>
      <bdi>{person.name}</bdi>
      {tag && person.id.endsWith(tag) && <small> #{tag}</small>}
    </span>
  );
}
