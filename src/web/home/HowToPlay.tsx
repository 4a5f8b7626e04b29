import type { JSX } from "preact";
import type { Outcome } from "../../game/table.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import "./HowToPlay.css";

const OUTCOMES: { kind: Outcome; name: string; when: string; effect: string }[] = [
  { kind: "plot_twist", name: "Plot Twist", when: "A rival's number", effect: "The peril passes to them." },
  { kind: "direct_hit", name: "Direct Hit", when: "Your own number", effect: "Lose a life and stay in peril." },
  { kind: "no_shield", name: "No Shield", when: "Nobody's number", effect: "Lose a life and stay in peril." },
];

export function HowToPlay(): JSX.Element {
  return (
    <section class="home-rules" aria-labelledby="how-to-play">
      <h2 id="how-to-play">How to play</h2>
      <ol>
        <li>
          <h3>One of you is in peril</h3>
          <p>Two to ten play, with three lives each. Fate chooses who goes first.</p>
        </li>
        <li>
          <h3>Everyone picks</h3>
          <p>Claim one number on the die, or two or three as the peril player's lives run down.</p>
        </li>
        <li>
          <h3>The peril player rolls</h3>
          <p>If that is you, pray for a number that someone else holds.</p>
        </li>
      </ol>
      <p class="home-lead">The die lands on…</p>
      <ul>
        {OUTCOMES.map(({ kind, name, when, effect }) => (
          <li key={kind} class="panel" data-outcome={kind}>
            <StatusArt kind={kind} />
            <div>
              <small>{when}</small>
              <h3>{name}</h3>
              <p>{effect}</p>
            </div>
          </li>
        ))}
      </ul>
      <p class="home-moral">
        With no lives left you are out, and the peril passes to the next seat. <strong>The last one alive wins.</strong>
      </p>
    </section>
  );
}
