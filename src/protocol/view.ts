import type { z } from "zod";
import { characterOf } from "../game/bots.ts";
import { clocksSince, deadlineOf } from "../game/clock.ts";
import { absentAt } from "../game/reservation.ts";
import { starterOf } from "../game/seats.ts";
import type { Seat, Table } from "../game/table.ts";
import { waitingFor } from "../game/turns.ts";
import { riskAgainst } from "../game/vendetta.ts";
import type { tableView } from "./schemas/view.ts";

/** A table as everyone may see it. Every display is a function of this. */
export type TableView = z.infer<typeof tableView>;
export type PlayerView = TableView["players"][number];

/** What a view shows that is not in the table's log. */
export interface ViewContext {
  resumedAt: number;
  /** When a host was last at the table, or Infinity while one is. */
  hostSeenAt?: number;
  isConnected(playerId: string): boolean;
  /** Passed in, so that no page ever carries the solver. */
  oddsOf?(table: Table): number[] | undefined;
}

const DEFAULT_CONTEXT: ViewContext = { resumedAt: 0, isConnected: () => true };

export function viewOf(table: Table, now: number, context = DEFAULT_CONTEXT): TableView {
  const running = clocksSince(table, context.hostSeenAt ?? 0).filter(({ since }) => Number.isFinite(since));
  const clocks = running.map((clock) => ({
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
    clubCode: table.clubCode,
    reservedBy: table.reservedBy,
    absent: absentAt(table),
    cohosts: table.cohosts,
    banned: table.banned,
    starterId: starterOf(table)?.id ?? null,
    approvalRequired: table.approvalRequired,
    locked: table.locked,
    oddsHidden: table.oddsHidden,
    reactionsAllowed: table.reactionsAllowed,
    language: table.language,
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
    players: table.seats.map((seat, index) => ({
      ...playerViewOf(seat, context, odds?.[index]),
      ...(table.rules.mode === "vendetta" && vendettaViewOf(seat, table)),
    })),
    queue: table.queue.map(({ id, name, pending }) => ({ id, name, ...(pending && { pending }) })),
    nonces: table.round?.nonces ?? [],
    status: table.status,
    lastRoll: table.lastRoll,
    lastGame: table.lastGame,
    leaderboardSeq: table.leaderboardSeq,
    removalSeq: table.removalSeq,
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
    odds: odds && toSixPlaces(odds),
  };
}

/** Null and not absent, since a patch cannot remove a field. */
function vendettaViewOf(seat: Seat, { seats, phase, perilId, round, oddsHidden }: Table): Partial<PlayerView> {
  const { gift = null, vote = null, hauntedWith = null } = seat;
  const atRisk = round && seat.lives > 0 && !oddsHidden && (phase === "picking" || phase === "rolling");
  const risk = atRisk ? toSixPlaces(riskAgainst(seat, seats, perilId, round.die)) : null;
  return { gift, vote, hauntedWith, risk, character: characterOf(seat) ?? null };
}

function toSixPlaces(chance: number): number {
  return Math.round(chance * 1e6) / 1e6;
}
