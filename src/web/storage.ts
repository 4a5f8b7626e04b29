import { type Signal, signal } from "@preact/signals";

/**
 * A signal that outlasts a reload: on this device, or with "sessionStorage" in this tab. Its value is stored as JSON.
 * Where storage is blocked or full, it lasts as long as the page.
 */
export function storedSignal<Value>(
  key: string,
  initial: Value,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): Signal<Value> {
  const stored = signal(initial);
  try {
    // With cookies blocked, even naming the storage throws.
    const found = JSON.parse(globalThis[storage].getItem(key) ?? "null");
    if (found !== null && (initial === null || found.constructor === Object(initial).constructor)) stored.value = found;
  } catch {}
  let saved = stored.peek();
  stored.subscribe((value) => {
    try {
      if (value !== saved) globalThis[storage].setItem(key, JSON.stringify(value));
      saved = value;
    } catch {}
  });
  return stored;
}
