import { signal } from "@preact/signals";

/** Plain requests get through and WebSockets keep failing, so the page follows its table by waiting requests. */
export const socketsBlocked = signal(false);
