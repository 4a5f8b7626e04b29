/** Keeps the screen on until the returned function is called. A browser drops the lock whenever the page is hidden. */
export function keepAwake(): () => void {
  // Absent on plain http.
  if (!("wakeLock" in navigator)) return () => {};
  let held: Promise<WakeLockSentinel | null> | undefined;

  function release(): void {
    held?.then((lock) => lock?.release());
  }

  function take(): void {
    if (document.hidden) return;
    release();
    // Refused in battery saver, and in a frame without the permission.
    held = navigator.wakeLock.request("screen").catch(() => null);
  }

  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    release();
  };
}
