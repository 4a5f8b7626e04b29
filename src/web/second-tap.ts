const DOUBLE_TAP_MS = 400;

/**
 * Drops the second click of a double tap before any control hears it. On a quick network the button has changed by
 * then (Ready is now Not ready), so nothing further on could tell that click from a deliberate one.
 */
export function ignoreSecondTaps(): void {
  let first: PointerEvent | undefined;
  function onClick(event: PointerEvent): void {
    // The browser counts a mouse's clicks in `detail`, but not key presses, nor taps on every phone.
    const repeats = event.detail > 1 || (event.pointerType !== "mouse" && event.target === first?.target);
    if (first && repeats && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else first = event;
  }
  document.addEventListener("click", onClick, { capture: true });
}
