import type { JSX } from "preact";
import { howToPlayMessages as text } from "../../messages/en/home.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { tags } from "../tags.tsx";
import "./HowToPlay.css";

export function HowToPlay(): JSX.Element {
  const steps = [
    [text.perilTitle(), text.peril()],
    [text.pickTitle(), text.pick()],
    [text.rollTitle(), text.roll()],
  ];
  return (
    <section class="home-rules" aria-labelledby="how-to-play">
      <h2 id="how-to-play">{text.title()}</h2>
      <ol>
        {steps.map(([title, body]) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{body}</p>
          </li>
        ))}
      </ol>
      <p class="home-lead">{text.landsOn()}</p>
      <ul>
        {(["plot_twist", "direct_hit", "no_shield"] as const).map((outcome) => (
          <li key={outcome} class="panel" data-outcome={outcome}>
            <StatusArt kind={outcome} />
            <div>
              <small>{text.outcomeNumber({ outcome })}</small>
              <h3>{text.outcomeName({ outcome })}</h3>
              <p>{text.outcomeEffect({ outcome })}</p>
            </div>
          </li>
        ))}
      </ul>
      <p class="home-moral">{text.ending(tags)}</p>
    </section>
  );
}
