import type { JSX } from "preact";
import type { Player } from "../../../game/table.ts";
import { feudText } from "../../../messages/en/feuds.ts";
import type { FeudLine } from "../../../records/feud-story.ts";
import { Portrait } from "../../art/Portrait.tsx";
import ghost from "./ghost.svg";
import "./Feuds.css";

const SIGNS: Record<FeudLine["kind"], string> = {
  aimed: "M1 8H15M10 3l5 5-5 5",
  mutual: "M2 4H14M11 1l3 3-3 3M14 12H2M5 9l-3 3 3 3",
  fatal: "M1 8H5M5 3V13M5 7H10L15 8 10 9H5",
};

interface Props {
  lines: FeudLine[];
  people: (Player & { picture?: string | null })[];
}

/** Each sentence beside the faces of who did it and to whom. */
export function Feuds({ lines, people }: Props): JSX.Element | null {
  function face(id: string | null): JSX.Element {
    const person = people.find((candidate) => candidate.id === id);
    return (
      <span>
        {person ? <Portrait id={person.id} bot={person.bot} picture={person.picture} /> : <img src={ghost} alt="" />}
      </span>
    );
  }

  if (lines.length === 0) return null;
  return (
    <ul class="feuds" aria-label={feudText.heading()}>
      {lines.map(({ giverId, targetId, kind, text }) => (
        <li key={text} data-kind={kind}>
          <div aria-hidden="true">
            {face(giverId)}
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={SIGNS[kind]} />
            </svg>
            {face(targetId)}
          </div>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
