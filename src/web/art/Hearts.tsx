import type { JSX } from "preact";
import { artText } from "../../messages/en/art.ts";
import "./art.css";

/** The break is a CSS transition, so it plays when a life is lost and never on mount. */
export function Hearts({ lives, max }: { lives: number; max: number }): JSX.Element {
  return (
    <span class="art-hearts" role="img" aria-label={artText.hearts({ lives, max })}>
      {Array.from({ length: max }, (_, life) => (
        <span key={life} class={life < lives ? "art-heart" : "art-heart art-heart-lost"} />
      ))}
    </span>
  );
}
