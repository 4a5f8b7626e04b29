import type { Draft } from "./draft.ts";
import { MAX_PLAYERS } from "./house-rules.ts";
import type { Profile, PublicTable, Table } from "./table.ts";

/** Whether one more person can sit down now, if need be in place of a bot. */
export function hasRoom({ phase, seats }: Pick<PublicTable, "phase" | "seats">): boolean {
  return phase === "lobby" && (seats.length < MAX_PLAYERS || seats.some((seat) => seat.bot));
}

/** The newest bot gives way if no seat is free. */
export function seatPerson(draft: Draft, { id, name, picture }: Profile): void {
  const { seats } = draft.table;
  const bot = seats.length < MAX_PLAYERS ? undefined : seats.findLast((seat) => seat.bot);
  if (bot) draft.add({ type: "unseated", playerId: bot.id, name: bot.name, reason: "left", gaveWay: true });
  draft.add({ type: "joined", playerId: id, name, bot: false, ...(picture && { picture }) });
}

/** Seats the queue in order, for as long as there is room. */
export function seatQueue(draft: Draft): void {
  for (let next = draft.table.queue[0]; next && hasRoom(draft.table); next = draft.table.queue[0]) {
    seatPerson(draft, next);
  }
}

/** Those who would lose their place by staying away: the queue, and whoever it seated who is not ready yet. */
export function unconfirmed({ queue, seatedFromQueue }: Table): Table["queue"] {
  return [...queue, ...seatedFromQueue];
}
