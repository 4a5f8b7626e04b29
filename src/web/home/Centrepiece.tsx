import type { JSX } from "preact";
import { Hearts } from "../art/Hearts.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { StatusArt } from "../art/StatusArt.tsx";
import "./Centrepiece.css";

const SITTERS = [
  { id: "patron-a", bot: false, lives: 3 },
  { id: "patron-b", bot: false, lives: 1 },
  { id: "automaton-c", bot: true, lives: 2 },
  { id: "patron-d", bot: false, lives: 2 },
  { id: "patron-e", bot: false, lives: 3 },
  { id: "automaton-f", bot: true, lives: 3 },
];

/** A picture of a game in progress, drawn with the table's own pieces. */
export function Centrepiece(): JSX.Element {
  return (
    <div class="home-felt" aria-hidden="true">
      <StatusArt kind="title" />
      {SITTERS.map(({ id, bot, lives }, seat) => (
        <div key={id} class={`home-sitter seat-${seat}`} data-peril={lives === 1 || undefined}>
          <Portrait id={id} bot={bot} />
          <Hearts lives={lives} max={3} />
        </div>
      ))}
    </div>
  );
}
