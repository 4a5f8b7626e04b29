const DOUBLE_TAP_MS = 400;

/**
 * Drops the second click of a double tap before any control hears it. On a quick network the button has changed by
 * then (Ready is now Not ready), so nothing further on could tell that click from a deliberate one.
 * Taps in a row on controls marked `data-repeatable`, such as Add a bot, all count.
 */
export function ignoreSecondTaps(): void {
  let first: PointerEvent | undefined;
  let firstRepeatable = false;
  function onClick(event: PointerEvent): void {
    const repeatable = event.target instanceof Element && event.target.closest("[data-repeatable]") !== null;
    // The browser counts a mouse's clicks in `detail`, but not key presses, nor taps on every phone.
    const repeats = event.detail > 1 || (event.pointerType !== "mouse" && event.target === first?.target);
    if (first && repeats && !(repeatable && firstRepeatable) && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else [first, firstRepeatable] = [event, repeatable];
  }
  document.addEventListener("click", onClick, { capture: true });
}
