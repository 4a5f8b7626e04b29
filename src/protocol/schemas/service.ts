import { z } from "zod";
import { flag, text, whole } from "./view.ts";

export const serverInfo = z.object({
  /** With a trailing slash. Null where only the address in the asker's own address bar is known to work. */
  inviteUrl: text.nullable(),
  /** True if the server listens on this computer only and has no public address. */
  loopbackOnly: flag,
  /** How to reach whoever runs the server, if they have said. */
  contact: text.optional(),
});
export type ServerInfo = z.infer<typeof serverInfo>;

/** Sizes are in bytes. */
export const memoryStats = z.object({
  table: z.object({ stateBytes: whole, events: whole, rememberedCommands: whole, subscribers: whole }),
  process: z.object({ rss: whole, heapUsed: whole, heapTotal: whole, loadedTables: whole, uptimeSeconds: z.number() }),
});
export type MemoryStats = z.infer<typeof memoryStats>;

export const kitAnswer = z.object({
  server: text,
  /** The line of OpenSim.ini that lets scripts call a private address. */
  allowingLine: text.nullable(),
  /** By file name. */
  texts: z.record(text, text),
});
export type KitAnswer = z.infer<typeof kitAnswer>;
