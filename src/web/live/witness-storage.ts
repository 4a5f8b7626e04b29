import { type Signal, signal } from "@preact/signals";
import type { WitnessedGame } from "../../records/witness/witnessed-game.ts";

/** What this tab has seen of a table's latest games. It outlasts a reload, where the browser allows. */
export function storedWitnessFor(code: string): Signal<WitnessedGame[]> {
  const key = `seen ${document.baseURI}${code.toUpperCase()}`;
  const seen = signal<WitnessedGame[]>([]);
  try {
    seen.value = [...JSON.parse(sessionStorage.getItem(key) ?? "[]")];
  } catch {
    // With storage blocked, the check after a reload says that it saw only part of the game.
  }
  seen.subscribe((all) => {
    try {
      sessionStorage.setItem(key, JSON.stringify(all));
    } catch {
      // Likewise when it is full.
    }
  });
  return seen;
}
