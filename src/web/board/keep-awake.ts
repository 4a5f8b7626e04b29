/** Keeps the screen on until the returned function is called. A browser drops the lock whenever the page is hidden. */
export function keepAwake(): () => void {
  // Absent on plain http. In a frame, asking would put an error in the console of the site around it.
  if (!("wakeLock" in navigator) || window.top !== window) return () => {};
  let held: Promise<WakeLockSentinel | null> | undefined;

  function release(): void {
    held?.then((lock) => lock?.release());
  }

  function take(): void {
    if (document.hidden) return;
    release();
    // Safari refuses until it is asked during a tap. Battery saver refuses too.
    held = navigator.wakeLock.request("screen").catch(() => null);
  }

  take();
  const watching = new AbortController();
  for (const type of ["visibilitychange", "pointerup", "click", "keydown"]) {
    document.addEventListener(type, take, { signal: watching.signal });
  }
  return () => {
    watching.abort();
    release();
  };
}
