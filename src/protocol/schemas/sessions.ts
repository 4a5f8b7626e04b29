import { z } from "zod";
import { whole } from "./view.ts";

/** `others` counts tokens, so it includes a browser whose cookies have since been cleared. */
export const mySessions = z.object({ others: whole });
export type MySessions = z.infer<typeof mySessions>;

export const endedSessions = z.object({ signedOut: whole });
export type EndedSessions = z.infer<typeof endedSessions>;
