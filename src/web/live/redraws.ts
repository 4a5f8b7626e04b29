import { signal } from "@preact/signals";

/** Goes up with the fresh view that follows a host's refresh. Whatever keeps state of its own drops it then. */
export const redraws = signal(0);
