import type { JSX } from "preact";
import "./art.css";

const MARKS = [
  "M8 0l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z", // star
  "M9 1a7 7 0 1 0 6 10A6 6 0 0 1 9 1z", // moon
  "M8 1l8 14H0z", // triangle
  "M6 1h4v5h5v4h-5v5H6v-5H1V6h5z", // cross
  "M8 0l6 8-6 8-6-8z", // diamond
  "M7 0h6L9 6h5L4 16l3-7H2z", // bolt
  "M8 1a7 7 0 0 0 0 14A7 7 0 0 0 8 1v4a3 3 0 0 1 0 6 3 3 0 0 1 0-6z", // ring
  "M2 1h3v3h2V1h2v3h2V1h3v14H2z", // tower
  "M2 1h12L9 8l5 7H2l5-7z", // hourglass
  "M8 0l6 8H10v7H6V8H2z", // arrow
];

/** A seat's silhouette, so that whose number it is never rests on colour alone. */
export function SeatMark({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class="art-mark" viewBox="0 0 16 16" aria-hidden="true">
      <path d={MARKS[seat % MARKS.length]} />
    </svg>
  );
}
