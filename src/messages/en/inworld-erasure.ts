import { messages } from "../messages.ts";

/** A button's label is at most 24 bytes, and about 12 letters of it show. */
export const erasureDialogs = messages("erasureDialogs", {
  ask: "Erase me",
  confirm: "Yes, erase",
  warning:
    "Erase your names, key and picture from this table, past games included? You leave any game that you are in, and your wins are no longer yours. This cannot be undone.",
  clubWarning: "You are one player at all of this club's tables, so it reaches them, its standings and its nights too.",
  ownerWarning:
    "The table loses its name, and you stop being its owner. Its co-hosts and the notecard's hosts can still run it. Rezzing it again starts a new table.",
  erased: "This table holds nothing about you. If you touch it or sit down again, you start as a new player.",
});
