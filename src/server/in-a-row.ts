/**
 * Collects items, and handles them one after another when `schedule` calls back. Under load the same code then runs
 * many times in a row, which is far cheaper than taking turns with system calls that empty the processor's caches.
 */
export function inARow<Item>(schedule: (run: () => void) => void, handle: (item: Item) => void): (item: Item) => void {
  let waiting: Item[] = [];
  const run = (): void => {
    const items = waiting;
    waiting = [];
    for (const item of items) handle(item);
  };
  return (item) => {
    if (waiting.push(item) === 1) schedule(run);
  };
}
