import type { Draft } from "./draft.ts";
import { living } from "./seats.ts";
import { isPlaying } from "./table.ts";

/** Losses are settled only here, because a game that is reset before its end counts for nobody. */
export function endGame(draft: Draft, { byDefault }: { byDefault: boolean }): void {
  const { table, dice } = draft;
  const winnerId = living(table)[0]?.id ?? null;
  const results = table.seats
    .filter((seat) => !seat.bot && !seat.excused)
    .map((seat) => ({ playerId: seat.id, won: seat.id === winnerId }));
  draft.add({ type: "game_ended", game: table.game, winnerId, byDefault, seed: dice.seed(), results });
}

export function openLobby(draft: Draft): void {
  draft.add({ type: "lobby_opened", game: draft.table.game + 1, commitment: draft.dice.nextCommitment() });
}

export function resetGame(draft: Draft, byId: string | null, cause: { reservation?: true } = {}): void {
  const { table, dice } = draft;
  draft.add({ type: "game_reset", game: table.game, seed: isPlaying(table) ? dice.seed() : null, byId, ...cause });
  if (table.phase !== "lobby") openLobby(draft);
}
