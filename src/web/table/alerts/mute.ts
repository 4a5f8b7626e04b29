import { signal } from "@preact/signals";

const KEY = "peril-muted";

export const muted = signal(remembered());

export function toggleMute(): void {
  muted.value = !muted.value;
  try {
    localStorage.setItem(KEY, String(muted.value));
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
}

function remembered(): boolean {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}
