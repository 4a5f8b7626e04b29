import type { JSX } from "preact";

export function HomePage(): JSX.Element {
  return <h1>Peril Dice</h1>;
}
