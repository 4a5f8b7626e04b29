import { isHost } from "../../../game/seats.ts";
import type { Departure } from "../../../game/table.ts";
import type { TableView } from "../../../protocol/view.ts";

export function isLockedOut(view: TableView, playerId: string | null): boolean {
  return view.locked && !isHost(view, playerId);
}

/** Why this player can do nothing here, if that is so. */
export function barrierOf(view: TableView, playerId: string | null): string | null {
  if (view.banned.some(({ id }) => id === playerId)) {
    return "The host has banned you from this table. You can still watch.";
  }
  if (!isLockedOut(view, playerId)) return null;
  const seated = view.players.some(({ id, gone }) => id === playerId && !gone);
  return `The host has locked the game. ${seated ? "Wait for them to unlock it, or leave." : "You can still watch."}`;
}

/** Why this player was put out. A lobby's view no longer has their seat, so there it takes what was `heard`. */
export function dismissalOf(view: TableView, playerId: string | null, heard: Departure | null): string | null {
  const seat = view.players.find(({ id }) => id === playerId);
  const reason = seat ? seat.out : heard;
  if (reason === "kicked") return "The host removed you from the game.";
  return reason === "timed_out" ? "You ran out of time and lost your seat." : null;
}
