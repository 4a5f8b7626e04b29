import type { JSX } from "preact";
import { pictureText as text } from "../../../messages/en/table-page.ts";
import hit from "./hit.svg";
import pass from "./pass.svg";
import pick from "./pick.svg";
import "./RulesPictures.css";

const PICTURES = [
  [pick, text.pickTitle, text.pick],
  [pass, text.passTitle, text.pass],
  [hit, text.hitTitle, text.hit],
] as const;

/** The rules in three pictures. `details` has a further paragraph for each. */
export function RulesPictures({ details }: { details?: string[] }): JSX.Element {
  return (
    <section class="rules-pictures" aria-label={text.label()}>
      <ol>
        {PICTURES.map(([picture, title, body], index) => (
          <li key={picture}>
            <img src={picture} alt="" />
            <p>
              <b>{title()}</b> {body()} {details && <small>{details[index]}</small>}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
