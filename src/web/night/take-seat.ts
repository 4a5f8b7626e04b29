import { effect } from "@preact/signals";
import { me } from "../identity.ts";
import { tablePath } from "../routes.ts";
import { muted } from "../table/alerts/MuteButton.tsx";
import { tableToPlayAt } from "./entrant.ts";
import type { NightClient } from "./follow-night.ts";
import { remember, remembers } from "./seat-memory.ts";

const BUZZ = [200, 80, 200];

/**
 * Takes the player to each table that they are dealt to, once, so that they can go back or watch another afterwards.
 * `hereCode` is the table that this page shows, if it shows one. Returns a function that stops it.
 */
export function takeSeats(night: NightClient, hereCode?: string): () => void {
  return effect(() => {
    const view = night.view.value;
    const table = view && tableToPlayAt(view, me.value?.player?.id ?? null);
    if (!table || remembers("taken", table)) return;
    remember("taken", table);
    if (table.code === hereCode) return;
    if (!muted.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
    // From any table, Back leads to the night's page.
    location[hereCode ? "replace" : "assign"](new URL(tablePath(table.code), document.baseURI));
  });
}
