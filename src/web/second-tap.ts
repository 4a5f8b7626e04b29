import { DOUBLE_TAP_MS } from "./live/double-tap.ts";

/**
 * On a quick network a button has changed before a double tap is over: Ready is now Not ready, and Confirm is now
 * Roll. The second half would send a different command, which nothing further on could tell from a deliberate one.
 */
export function ignoreSecondTaps(): void {
  let tappedAt = Number.NEGATIVE_INFINITY;
  document.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && event.timeStamp - tappedAt < DOUBLE_TAP_MS) {
        event.preventDefault();
        event.stopPropagation();
      } else tappedAt = event.timeStamp;
    },
    { capture: true },
  );
}
