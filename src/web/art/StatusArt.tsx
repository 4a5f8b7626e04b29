import type { JSX } from "preact";
import "./art.css";
import direct_hit from "./status/direct_hit.svg";
import elimination from "./status/elimination.svg";
import no_shield from "./status/no_shield.svg";
import peril_selected from "./status/peril_selected.svg";
import plot_twist from "./status/plot_twist.svg";
import title from "./status/title.svg";
import victory from "./status/victory.svg";

const ARTWORK = { title, peril_selected, plot_twist, direct_hit, no_shield, elimination, victory };

/** Decorative: the caption beside it says the same. */
export function StatusArt({ kind }: { kind: keyof typeof ARTWORK }): JSX.Element {
  return <img class="art-status" src={ARTWORK[kind]} alt="" />;
}
