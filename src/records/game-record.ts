import type { TableEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import type { HouseRules } from "../game/house-rules.ts";
import type { Departure, Player, Roll, Table } from "../game/table.ts";
import { tableBefore } from "./table-before.ts";

export interface Interruption {
  afterRolls: number;
  kind: Departure | "picks_replaced" | "reset";
  playerId: string | null;
}

export interface GameRecord {
  number: number;
  rules: HouseRules;
  players: Player[];
  commitment: string;
  /** Null until the game ends. */
  seed: string | null;
  startNonce: string;
  firstPerilId: string;
  rolls: Roll[];
  interruptions: Interruption[];
  /** Each time that a host locked or unlocked the table during the game. */
  locks: { afterRolls: number; locked: boolean }[];
  winnerId: string | null;
}

/** The record of the game whose start is the first of these events. Events past its end are ignored. */
export function recordOf(commitment: string, events: TableEvent[]): GameRecord {
  const start = events[0];
  if (start?.type !== "game_started") throw new Error("A game's events must begin with its start.");
  const { game: number, rules, players, nonce: startNonce, perilId: firstPerilId } = start;
  const record: GameRecord = {
    number,
    rules,
    players,
    commitment,
    seed: null,
    startNonce,
    firstPerilId,
    rolls: [],
    interruptions: [],
    locks: [],
    winnerId: null,
  };
  const interrupt = (kind: Interruption["kind"], playerId: string | null): void => {
    record.interruptions.push({ afterRolls: record.rolls.length, kind, playerId });
  };

  let table: Table = tableBefore(record);
  for (const event of events) {
    table = evolve(table, event, event.at);
    if (event.type === "rolled" && table.lastRoll) record.rolls.push(table.lastRoll);
    if (event.type === "departed") interrupt(event.reason, event.playerId);
    if (event.type === "picks_replaced") interrupt("picks_replaced", event.playerId);
    if (event.type === "lock_set") record.locks.push({ afterRolls: record.rolls.length, locked: event.locked });
    if (event.type === "game_ended") return { ...record, seed: event.seed, winnerId: event.winnerId };
    if (event.type === "game_reset") {
      interrupt("reset", null);
      return { ...record, seed: event.seed };
    }
  }
  return record;
}
