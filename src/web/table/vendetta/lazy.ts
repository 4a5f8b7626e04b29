import { signal } from "@preact/signals";
import type { TableView } from "../../../protocol/view.ts";

/**
 * Script that only a Vendetta table downloads, from the first time that a view of one asks for it. It is undefined at
 * any other table and while on its way, and null if it failed to load.
 */
function vendettaOnly<Module>(load: () => Promise<Module>): (view: TableView) => Module | null | undefined {
  const loaded = signal<Module | null>();
  let asked = false;
  return ({ rules }) => {
    if (rules.mode !== "vendetta") return undefined;
    if (!asked) {
      asked = true;
      void load()
        .catch(() => null)
        .then((module) => {
          loaded.value = module;
        });
    }
    return loaded.value;
  };
}

/** What the cards and the number board draw in place of Classic's parts. */
export const vendettaDisplay = vendettaOnly(() => import("./vendetta-display.ts"));

/** The buttons and the prompts. A lobby already asks for them, so they are there for the first move. */
export const vendettaPlay = vendettaOnly(() => import("./vendetta-play.ts"));
