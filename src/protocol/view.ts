import { deadlineOf } from "../game/clock.ts";
import type { HouseRules } from "../game/house-rules.ts";
import { waitingFor } from "../game/round.ts";
import { starterOf } from "../game/seats.ts";
import type { LastGame, Nonce, Person, Phase, Roll, Seat, Status, Table } from "../game/table.ts";

export interface PlayerView extends Omit<Seat, "excused"> {
  /** Has a socket open, or has called lately. Bots always are. */
  connected: boolean;
  /** The exact chance to win, to six places: all through a game, unless a host hides it. */
  odds?: number;
}

/** What a view shows that is not in the table's log. */
export interface ViewContext {
  resumedAt: number;
  isConnected(playerId: string): boolean;
  /** Passed in, so that no page ever carries the solver. */
  oddsOf?(table: Table): number[] | undefined;
}

const DEFAULT_CONTEXT: ViewContext = { resumedAt: 0, isConnected: () => true };

/** A table as everyone may see it. Every display is a function of this. */
export interface TableView {
  code: string;
  name: string;
  /** The last event that this view includes. */
  seq: number;
  /** The server's clock: countdowns never trust the device's. */
  now: number;
  ownerId: string;
  cohosts: Person[];
  banned: Person[];
  starterId: string | null;
  locked: boolean;
  oddsHidden: boolean;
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
  /** When the first turn clock runs out. In a game it is that of the humans in `waitingFor`. */
  deadline: number | null;
  /** In the lobby, whose clocks are running. */
  lobbyClocks: { playerId: string; deadline: number }[];
  /** In seat order. Those who are out stay until the lobby. */
  players: PlayerView[];
  /** The nonces accepted so far in this round. */
  nonces: Nonce[];
  status: Status;
  /** Stays through the lobby, until the next game starts. */
  lastRoll: Roll | null;
  lastGame: LastGame | null;
  /** Changes whenever the leaderboard should be fetched again. */
  leaderboardSeq: number;
}

export function viewOf(table: Table, now: number, context = DEFAULT_CONTEXT): TableView {
  const clocks = table.clocks.map((clock) => ({
    playerId: clock.playerId,
    deadline: deadlineOf(table, clock, context.resumedAt),
  }));
  const odds = table.oddsHidden ? undefined : context.oddsOf?.(table);
  return {
    code: table.code,
    name: table.name,
    seq: table.seq,
    now,
    ownerId: table.ownerId,
    cohosts: table.cohosts,
    banned: table.banned,
    starterId: starterOf(table)?.id ?? null,
    locked: table.locked,
    oddsHidden: table.oddsHidden,
    rules: table.rules,
    game: table.game,
    commitment: table.commitment,
    phase: table.phase,
    round: table.round?.number ?? 0,
    die: table.round?.die ?? null,
    picksEach: table.round?.picksEach ?? null,
    perilId: table.perilId,
    waitingFor: waitingFor(table),
    deadline: clocks.length === 0 ? null : Math.min(...clocks.map(({ deadline }) => deadline)),
    lobbyClocks: table.phase === "lobby" ? clocks : [],
    players: table.seats.map((seat, index) => playerViewOf(seat, context, odds?.[index])),
    nonces: table.round?.nonces ?? [],
    status: table.status,
    lastRoll: table.lastRoll,
    lastGame: table.lastGame,
    leaderboardSeq: table.leaderboardSeq,
  };
}

function playerViewOf(seat: Seat, context: ViewContext, odds: number | undefined): PlayerView {
  const { id, name, bot, picture, ready, lives, picks, out, gone } = seat;
  const connected = bot || context.isConnected(id);
  return {
    id,
    name,
    bot,
    picture,
    ready,
    lives,
    picks,
    out,
    gone,
    connected,
    odds: odds && Math.round(odds * 1e6) / 1e6,
  };
}
