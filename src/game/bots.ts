import type { Player } from "./table.ts";

export const BOT_NAMES = ["Cog", "Tallow", "Rattle", "Wick", "Sprocket", "Soot", "Tinsel", "Grim", "Pewter", "Ember"];

export const CHARACTERS = ["calculating", "vengeful", "chaotic"] as const;
export type Character = (typeof CHARACTERS)[number];

/** How a bot plays Vendetta. It goes with the name, so Cog always calculates. A person has none. */
export function characterOf({ bot, name }: Player): Character | undefined {
  return bot ? CHARACTERS[Math.max(0, BOT_NAMES.indexOf(name)) % CHARACTERS.length] : undefined;
}
