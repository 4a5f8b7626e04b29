import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { storedSignal } from "../storage.ts";

/** What a night puts on its tables' pages. */
export interface NightParts {
  link: JSX.Element;
  lobby: JSX.Element;
  result: JSX.Element;
  /** Null while the player has the game's own controls. */
  actionsFor(view: TableView, you: PlayerView | undefined): JSX.Element | null;
}

/** Undefined at any other table, and while its script is on its way. */
export const nightParts = signal<NightParts>();

/** The night that this tab last saw here. It outlasts the reservation, so that a phone that slept is still led back. */
export const nightHere = storedSignal(`night ${location.pathname}`, "", "sessionStorage");

/** The page belongs to a night, and offers no way to a seat. */
export function nightAt(view: TableView | null): string {
  return view?.reservedBy ?? nightHere.value;
}
