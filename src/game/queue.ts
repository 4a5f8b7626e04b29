import { depart } from "./departure.ts";
import type { Draft, Sightings } from "./draft.ts";
import { MAX_PLAYERS } from "./house-rules.ts";
import type { Profile, PublicTable, Table } from "./table.ts";

/** How long someone's page may be closed before they lose their place. */
const AWAY_LIMIT = 60_000;

/** Whether one more person can sit down now, if need be in place of a bot. */
export function hasRoom({ phase, seats, reservedBy }: Pick<PublicTable, "phase" | "seats" | "reservedBy">): boolean {
  return phase === "lobby" && !reservedBy && (seats.length < MAX_PLAYERS || seats.some((seat) => seat.bot));
}

/** The newest bot gives way if no seat is free. */
export function seatPerson(draft: Draft, { id, name, picture }: Profile): void {
  const { seats } = draft.table;
  const bot = seats.length < MAX_PLAYERS ? undefined : seats.findLast((seat) => seat.bot);
  if (bot) draft.add({ type: "unseated", playerId: bot.id, name: bot.name, reason: "left", gaveWay: true });
  draft.add({ type: "joined", playerId: id, name, bot: false, ...(picture && { picture }) });
}

/** Drops those who have been away too long, and seats the rest in order while there is room, except those not let in. */
export function moveQueue(draft: Draft): void {
  const gone = unconfirmed(draft.table)
    .map(({ id }) => id)
    .filter((id) => goneAt(id, draft.sightings) <= draft.now);
  if (gone.length > 0) depart(draft, gone, "timed_out");
  for (const person of draft.table.queue) {
    if (!person.pending && hasRoom(draft.table)) seatPerson(draft, person);
  }
}

/** When they lose their place unless they are seen again. For a program, that is never. */
export function goneAt(playerId: string, { followers }: Sightings): number {
  return (followers.get(playerId) ?? Number.POSITIVE_INFINITY) + AWAY_LIMIT;
}

/** Those who would lose their place by staying away: the queue, and whoever it seated who is not ready yet. */
export function unconfirmed({ queue, seatedFromQueue }: Table): Table["queue"] {
  return [...queue, ...seatedFromQueue];
}
