import { vendettaOnly } from "../vendetta/lazy.ts";

/** Vendetta's buttons and prompts. The lobby already asks for them, so they are there for the first move. */
export const vendettaPlay = vendettaOnly(() => import("../vendetta/play.ts"));
