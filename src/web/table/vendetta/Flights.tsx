import { useLayoutEffect, useRef } from "preact/hooks";
import { votersFor } from "../../../game/vendetta.ts";
import type { TableView } from "../../../protocol/view.ts";
import { fly } from "./fly.ts";
import { type Gift, giftsOn, seatNumberOf } from "./gifts.ts";

/** Gifts that arrive together set off this far apart. */
const STAGGER_MS = 110;

/** Sends each new gift across the table. Those that were made before the page opened are simply there. */
export function Flights({ view }: { view: TableView }): null {
  const before = useRef(view);
  useLayoutEffect(() => {
    const fresh = giftsSince(before.current, view);
    before.current = view;
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [index, gift] of fresh.entries()) {
      const fromIds = gift.giverId ? [gift.giverId] : votersFor(view.players, gift.targetId);
      fly(gift, { fromIds, seat: seatNumberOf(view, gift.giverId), delay: index * STAGGER_MS });
    }
  }, [view]);
  return null;
}

function giftsSince(before: TableView, view: TableView): Gift[] {
  // A replay can step back, and once the die is cast its gifts are old news.
  if (view.seq < before.seq || (view.phase !== "picking" && view.phase !== "rolling")) return [];
  const known = before.game === view.game && before.round === view.round ? giftsOn(before) : [];
  return giftsOn(view).filter(({ giverId }) => !known.some((gift) => gift.giverId === giverId));
}
