import type { HouseRules } from "../game/house-rules.ts";
import { waitingFor } from "../game/round.ts";
import { starterOf } from "../game/seats.ts";
import type { LastGame, Nonce, Phase, Roll, Seat, Status, Table } from "../game/table.ts";

export type PlayerView = Pick<Seat, "id" | "name" | "bot" | "ready" | "lives" | "picks" | "out" | "gone">;

/** A table as everyone may see it. Every display is a function of this. */
export interface TableView {
  code: string;
  name: string;
  /** The last event that this view includes. */
  seq: number;
  /** The server's clock: countdowns never trust the device's. */
  now: number;
  ownerId: string;
  starterId: string | null;
  locked: boolean;
  rules: HouseRules;
  /** From 1; in the lobby, the game about to be played. */
  game: number;
  commitment: string;
  phase: Phase;
  round: number;
  die: number | null;
  picksEach: number | null;
  perilId: string | null;
  /** Who must pick or roll. A roll before `status.until` is too early. */
  waitingFor: string[];
  deadline: number | null;
  /** In seat order. Those who are out stay until the lobby. */
  players: PlayerView[];
  /** The nonces accepted so far in this round. */
  nonces: Nonce[];
  status: Status;
  /** Stays through the lobby, until the next game starts. */
  lastRoll: Roll | null;
  lastGame: LastGame | null;
}

export function viewOf(table: Table, now: number): TableView {
  return {
    code: table.code,
    name: table.name,
    seq: table.seq,
    now,
    ownerId: table.ownerId,
    starterId: starterOf(table)?.id ?? null,
    locked: table.locked,
    rules: table.rules,
    game: table.game,
    commitment: table.commitment,
    phase: table.phase,
    round: table.round?.number ?? 0,
    die: table.round?.die ?? null,
    picksEach: table.round?.picksEach ?? null,
    perilId: table.perilId,
    waitingFor: waitingFor(table),
    deadline: null,
    players: table.seats.map(playerViewOf),
    nonces: table.round?.nonces ?? [],
    status: table.status,
    lastRoll: table.lastRoll,
    lastGame: table.lastGame,
  };
}

function playerViewOf({ id, name, bot, ready, lives, picks, out, gone }: Seat): PlayerView {
  return { id, name, bot, ready, lives, picks, out, gone };
}
