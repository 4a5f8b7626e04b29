import type { Draft } from "./draft.ts";
import { endGame } from "./ending.ts";
import { openRound } from "./play.ts";
import { nextLiving } from "./round.ts";
import { isInGame, leavingCostsALoss, living, seatOf } from "./seats.ts";
import type { Departure } from "./table.ts";

/** Those who depart together void one round between them, and may leave nobody to win. */
export function depart(draft: Draft, playerIds: string[], reason: Departure): void {
  for (const { id, name, pending } of draft.table.queue) {
    if (playerIds.includes(id))
      draft.add({ type: "unqueued", playerId: id, name, reason, ...(pending && { pending }) });
  }
  const seats = playerIds.flatMap((id) => seatOf(draft.table, id) ?? []);
  const playing = seats.filter((seat) => isInGame(draft.table, seat));
  for (const seat of seats) {
    if (!playing.includes(seat)) draft.add({ type: "unseated", playerId: seat.id, name: seat.name, reason });
  }
  if (playing.length === 0) return;

  const survivors = living(draft.table).length - playing.length;
  const remaining = draft.table.seats.map((seat) => (playing.includes(seat) ? { ...seat, lives: 0 } : seat));
  for (const seat of playing) {
    const { id, name } = seat;
    const excused = reason === "kicked" || (reason === "left" && !leavingCostsALoss(draft.table, seat));
    const heir = id === draft.table.perilId && survivors > 1 ? nextLiving(remaining, id) : undefined;
    draft.add({ type: "departed", playerId: id, name, reason, excused, heirId: heir?.id ?? null });
  }
  if (survivors <= 1) endGame(draft, { byDefault: true });
  else if (draft.table.phase !== "reveal") openRound(draft);
}
