import type { Signal } from "@preact/signals";
import { storedSignal } from "../storage.ts";

/** The last game that this tab has been taken to, or has seen its player go out of. */
type Memory = "taken" | "out";

interface Game {
  code: string;
  game: number;
}

/** Read each time: Back restores a page as it was, and other pages have been shown since. */
function stored(memory: Memory): Signal<string> {
  return storedSignal(`peril-night-${memory}`, "", "sessionStorage");
}

export function remember(memory: Memory, { code, game }: Game): void {
  stored(memory).value = `${code} ${game}`;
}

export function remembers(memory: Memory, { code, game }: Game): boolean {
  return stored(memory).peek() === `${code} ${game}`;
}
