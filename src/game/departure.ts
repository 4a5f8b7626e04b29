import type { Draft } from "./draft.ts";
import { endGame } from "./ending.ts";
import { openRound } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import { nextLiving } from "./round.ts";
import { living, NOT_SEATED, seatOf } from "./seats.ts";
import { type Departure, isPlaying, type Seat } from "./table.ts";

export function leave(draft: Draft, playerId: string): Refusal | undefined {
  const seat = seatOf(draft.table, playerId);
  if (!seat) return NOT_SEATED;
  depart(draft, [seat], "left");
}

/** Those who depart together void one round between them, and may leave nobody to win. */
export function depart(draft: Draft, seats: Seat[], reason: Departure): void {
  const playing = isPlaying(draft.table) ? seats.filter((seat) => seat.lives > 0) : [];
  for (const seat of seats) {
    if (!playing.includes(seat)) draft.add({ type: "unseated", playerId: seat.id, name: seat.name, reason });
  }
  if (playing.length === 0) return;

  const survivors = living(draft.table).length - playing.length;
  const excused = reason === "kicked" || (reason === "left" && draft.table.locked);
  const remaining = draft.table.seats.map((seat) => (playing.includes(seat) ? { ...seat, lives: 0 } : seat));
  for (const { id, name } of playing) {
    const heir = id === draft.table.perilId && survivors > 1 ? nextLiving(remaining, id) : undefined;
    draft.add({ type: "departed", playerId: id, name, reason, excused, heirId: heir?.id ?? null });
  }
  if (survivors <= 1) endGame(draft, { byDefault: true });
  else if (draft.table.phase !== "reveal") openRound(draft);
}
