import type { Command } from "../../game/commands.ts";
import type { TableEvent } from "../../game/events.ts";
import type { Nonce, Roll } from "../../game/table.ts";
import type { TableView } from "../../protocol/view.ts";

/** A move that this device sent and had accepted. The start is round 0. */
export interface OwnMove extends Nonce {
  round: number;
  /** A pick's numbers, or as many of a gift's as were named. A roll has none. */
  numbers?: number[] | undefined;
  /** Whom a gift was for. */
  targetId?: string;
}

/** What one device saw of one game. It is plain JSON, and nothing in it is ever overwritten. */
export interface WitnessedGame {
  game: number;
  commitment: string;
  /** The commitment was seen in the lobby, before any die was drawn. */
  early: boolean;
  start?: { nonce: string; perilId: string; playerIds: string[] };
  /** By round: the nonces as they were announced ahead of the roll. */
  nonces: Record<number, Nonce[]>;
  /** By round. */
  rolls: Record<number, Roll>;
  moves: OwnMove[];
  /** Absent if the end was not seen. */
  winnerId?: string | null;
}

const GAMES_KEPT = 3;

/** Adds what a view and the events that led to it show. The newest game is last. */
export function addView(earlier: WitnessedGame[], view: TableView, events: TableEvent[] = []): WitnessedGame[] {
  const { game, commitment, round, lastRoll, lastGame } = view;
  const lobby = view.phase === "lobby";
  const known = earlier.some((seen) => seen.game === game);
  const all: WitnessedGame[] = known
    ? earlier
    : [...earlier, { game, commitment, early: lobby, nonces: {}, rolls: {}, moves: [] }].slice(-GAMES_KEPT);
  return all.map((before) => {
    const seen = { ...before };
    for (const event of events) {
      if (event.type === "game_started" && event.game === seen.game) {
        seen.start ??= { nonce: event.nonce, perilId: event.perilId, playerIds: event.players.map(({ id }) => id) };
      }
    }
    if (seen.game === game && !lobby) {
      const announced = seen.nonces[round] ?? [];
      seen.nonces = { ...seen.nonces, [round]: [...announced, ...view.nonces.slice(announced.length)] };
    }
    // A lobby still shows the last roll of the game before it.
    if (lastRoll && seen.game === (lobby ? lastGame?.number : game)) {
      seen.rolls = { [lastRoll.round]: lastRoll, ...seen.rolls };
    }
    if (lastGame?.number === seen.game && seen.winnerId === undefined) seen.winnerId = lastGame.winnerId;
    return seen;
  });
}

/** Adds an accepted command. `sentAt` is the table as it was when the command was sent. */
export function addMove(
  earlier: WitnessedGame[],
  sentAt: TableView,
  playerId: string,
  command: Command,
): WitnessedGame[] {
  if (!("nonce" in command) || !command.nonce) return earlier;
  const round = command.type === "start" ? 0 : (command.round ?? sentAt.round);
  const move = {
    round,
    playerId,
    nonce: command.nonce,
    numbers: command.type === "pick" ? command.numbers : undefined,
    ...(command.type === "give" && { targetId: command.targetId, numbers: command.numbers ?? [] }),
  };
  const game = command.game ?? sentAt.game;
  return earlier.map((seen) => (seen.game === game ? { ...seen, moves: [...seen.moves, move] } : seen));
}

/** The latest of these games that is over, as far as this view has got. */
export function lastEnded(all: WitnessedGame[], { game, phase }: TableView): WitnessedGame | undefined {
  return all.findLast((seen) => seen.game < game || (seen.game === game && phase === "finished"));
}
