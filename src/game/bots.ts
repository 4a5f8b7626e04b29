import type { Player, Table } from "./table.ts";

const BOT_NAMES = ["Cog", "Tallow", "Rattle", "Wick", "Sprocket", "Soot", "Tinsel", "Grim", "Pewter", "Ember"];

export function nextBot(table: Table): Player {
  const name = BOT_NAMES.find((name) => table.seats.every((seat) => seat.name !== name)) ?? "Bot";
  return { id: `bot-${table.botsSeated + 1}`, name, bot: true };
}
