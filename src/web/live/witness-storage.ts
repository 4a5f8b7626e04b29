import type { Signal } from "@preact/signals";
import type { WitnessedGame } from "../../records/witness/witnessed-game.ts";
import { storedSignal } from "../storage.ts";

/** What this tab has seen of a table's latest games. It outlasts a reload, and the step from the home page. */
export function storedWitnessFor(code: string): Signal<WitnessedGame[]> {
  return storedSignal(`seen ${document.baseURI}${code.toUpperCase()}`, [], "sessionStorage");
}
