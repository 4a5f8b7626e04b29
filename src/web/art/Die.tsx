import type { JSX } from "preact";
import "./art.css";

interface Solid {
  /** Paths for the front face, then the lit, half-lit and shaded faces around it. */
  facets: string[];
  /** Where the value is centred, and how large it is. */
  x: number;
  y: number;
  size: number;
}

// Seen from a corner, because a cube seen face on is only a square.
const CUBE: Solid = {
  facets: ["M-43-25H25V43H-43z", "M-43-25-25-43H43L25-25z", "", "M25-25 43-43V25L25 43z"],
  x: -9,
  y: 9,
  size: 52,
};

// The dodecahedron, icosahedron and rhombic triacontahedron, each projected face on in slight perspective.
const SOLIDS: Record<number, Solid> = {
  12: {
    facets: [
      "M-32-10 0-34 32-10 20 27-20 27z",
      "M-26-36 0-48 0-34-32-10-46-15z",
      "M0-34 0-48 26-36 46-15 32-10zM-46-15-32-10-20 27-28 39-42 14z",
      "M32-10 46-15 42 14 28 39 20 27zM-20 27 20 27 28 39 0 45-28 39z",
    ],
    x: 0,
    y: 1,
    size: 36,
  },
  20: {
    facets: [
      "M0-35 31 18-31 18z",
      "M-42-24 0-35-31 18zM0-35 0-44 42-24zM0-44 0-35-42-24z",
      "M0-35 42-24 31 18zM-42-24-31 18-38 22z",
      "M-31 18 31 18 0 48zM42-24 38 22 31 18zM31 18 38 22 0 48zM-38 22-31 18 0 48z",
    ],
    x: 0,
    y: 2,
    size: 27,
  },
  30: {
    facets: [
      "M-34 0 0-21 34 0 0 21z",
      "M0-48 30-30 34 0 0-21zM-30-30 0-48 0-21-34 0zM-40-25-30-30-34 0-45 0zM-15-40 0-48-30-30-40-25z",
      "M30-30 40-25 45 0 34 0zM-34 0 0 21 0 48-30 30zM-45 0-34 0-30 30-40 25zM0-48 15-40 40-25 30-30z",
      "M0 21 34 0 30 30 0 48zM34 0 45 0 40 25 30 30zM30 30 40 25 15 40 0 48zM-40 25-30 30 0 48-15 40z",
    ],
    x: 0,
    y: 0,
    size: 28,
  },
};

export function Die({ sides, value }: { sides: number; value: number | null }): JSX.Element {
  const { facets, x, y, size } = SOLIDS[sides] ?? CUBE;
  return (
    <svg class="art-die" viewBox="-50 -50 100 100" aria-hidden="true">
      {facets.map((d) => (
        <path key={d} d={d} />
      ))}
      <text x={x} y={y} dy=".35em" font-size={size}>
        {value ?? "?"}
      </text>
    </svg>
  );
}
