import type { JSX } from "preact";
import "./Icon.css";

const ICONS = {
  // The two risks: crosshairs for the peril landing on a rival, and a broken heart for the roller.
  rival:
    "M7 0h2v5H7zM7 11h2v5H7zM0 7h5v2H0zM11 7h5v2h-5zM8 1.5a6.5 6.5 0 1 1 0 13 6.5 6.5 0 0 1 0-13v1.7a4.8 4.8 0 0 0 0 9.6 4.8 4.8 0 0 0 0-9.6z",
  roller: "M7 3C4-1-1 2 .5 7 2 10 5 13 7 15l1-5-3-3zM9.5 3C13-1 17 2 15.5 7 14 10 11 13 9 15l1.5-5.5-3-3z",
  ghost:
    "M2 16V6a6 6 0 0 1 12 0v10l-2-2.5-2 2.5-2-2.5L6 16l-2-2.5zM5.7 4.5a1.3 1.9 0 1 0 .01 0zM10.3 4.5a1.3 1.9 0 1 0 .01 0z",
  arrow: "M0 6.5h8V2l8 6-8 6V9.5H0z",
  calculating: "M2 0h12v16H2zM4 2v3h8V2zM4 7v2.5h3V7zM9 7v2.5h3V7zM4 11.5V14h3v-2.5zM9 11.5V14h3v-2.5z",
  vengeful: "M16 0l-1 5-7 6 2 2-1.5 1.5L6 12l-4 4-2-2 4-4-2.5-2.5L3 6l2 2 6-7z",
  chaotic: "M8 0l1.5 5L15 2l-3 5 4 3-5 .5 1 5.5-4-4-4 4 .5-5.5L0 8l5-1.5L2 1l4.5 3z",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
