import type { JSX } from "preact";
import { StatusArt } from "../art/StatusArt.tsx";
import "./BoardPage.css";

/** Fills the screen, in place of a board. */
export function BoardMessage({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="wall-notice">
      <StatusArt kind="title" />
      <h1>{title}</h1>
      <p role="status">{text}</p>
    </main>
  );
}
