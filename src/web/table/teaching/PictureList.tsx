import type { JSX } from "preact";
import { pictureText } from "../../../messages/en/rules-pictures.ts";
import "./PictureList.css";

export type Picture = readonly [src: string, title: () => string, body: () => string];

/** `details` has a further paragraph for each picture. */
export function PictureList({ pictures, details }: { pictures: Picture[]; details?: string[] }): JSX.Element {
  return (
    <section class="rules-pictures" aria-label={pictureText.label()}>
      <ol>
        {pictures.map(([picture, title, body], index) => (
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
