import { signal } from "@preact/signals";
import type { TableEvent } from "../../game/events.ts";
import type { Person } from "../../game/table.ts";

interface RemovedName {
  playerId: string;
  /** The stand-in. */
  name: string;
  /** The first game to start afterwards. It has the right name already, which may be a new one. */
  nextGame?: number;
}

/** The names removed from this table, oldest first, for whatever holds a copy that is not in the view or the log. */
export const removedNames = signal<RemovedName[]>([]);

/** Takes a table's events in order. */
export function noteRemovedName(event: TableEvent): void {
  const known = removedNames.peek();
  if (event.type === "profile_removed" && event.name !== undefined) {
    removedNames.value = [...known, { playerId: event.playerId, name: event.name }];
  } else if (event.type === "game_started" && known.some(({ nextGame }) => nextGame === undefined)) {
    removedNames.value = known.map((removed) => ({ nextGame: event.game, ...removed }));
  }
}

/** A game that was fetched earlier, as it would be fetched now. */
export function withStandIns<Game extends { number: number; players: Person[] }>(game: Game): Game {
  const removed = removedNames.value.filter(({ nextGame = Infinity }) => game.number < nextGame);
  if (removed.length === 0) return game;
  const standIns = new Map(removed.map(({ playerId, name }) => [playerId, name]));
  return { ...game, players: game.players.map((one) => ({ ...one, name: standIns.get(one.id) ?? one.name })) };
}
