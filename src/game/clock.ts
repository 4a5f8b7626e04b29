import type { Fact } from "./events.ts";
import { absentAt } from "./reservation.ts";
import { seatOf, starterOf, unreadyOthers } from "./seats.ts";
import type { Clock, Table } from "./table.ts";
import { waitingFor } from "./turns.ts";

export const LOBBY_SECONDS = 600;
/** As shares of a turn. */
export const WARNINGS = [0.2, 0.5, 0.9] as const;

/** The clocks after a fact: each keeps running for as long as the table waits for the same thing of its player. */
export function clocksAfter(table: Table, fact: Fact, at: number): Clock[] {
  const since = table.phase === "rolling" ? Math.max(at, table.status.until ?? 0) : at;
  return timedPlayers(table).map((playerId) => {
    const theirs = "playerId" in fact && fact.playerId === playerId;
    const newTurn = fact.type === "round_opened" || ((fact.type === "picked" || fact.type === "gave") && theirs);
    const running = newTurn ? undefined : table.clocks.find((clock) => clock.playerId === playerId);
    if (!running) return { playerId, since, warnedAt: 0 };
    return fact.type === "warned" && theirs ? { ...running, warnedAt: at } : running;
  });
}

/**
 * The clocks as they run, given when a host was last at the table. A host can press Start too, so a starter who is ready
 * is timed only from then.
 */
export function clocksSince(table: Table, hostSeenAt: number): Clock[] {
  return table.clocks.map((clock) =>
    awaitsOnlyStart(table) ? { ...clock, since: Math.max(clock.since, hostSeenAt) } : clock,
  );
}

/** Everyone is ready, and the starter is being timed. */
export function awaitsOnlyStart({ phase, seats, clocks }: Table): boolean {
  return phase === "lobby" && clocks.length > 0 && seats.every((seat) => seat.ready);
}

/** `resumedAt` is when play last became possible again after downtime, which is held against nobody. */
export function deadlineOf(table: Table, clock: Clock, resumedAt: number): number {
  return Math.max(clock.since, resumedAt) + clockSecondsOf(table) * 1000;
}

/** When the next warning is due, if one is left. */
export function nextWarningAt(table: Table, clock: Clock, resumedAt: number): number | undefined {
  const start = Math.max(clock.since, resumedAt);
  for (const share of WARNINGS) {
    const at = start + Math.round(share * clockSecondsOf(table) * 1000);
    if (at > clock.warnedAt) return at;
  }
}

/** In seconds. */
export function clockSecondsOf({ phase, rules }: Pick<Table, "phase" | "rules">): number {
  return phase === "lobby" ? LOBBY_SECONDS : rules.turnSeconds;
}

function timedPlayers(table: Table): string[] {
  if (table.locked) return [];
  if (table.phase === "lobby") return table.reservedBy ? [] : awaitedInLobby(table);
  return table.rules.turnSeconds === 0 ? [] : waitingFor(table).filter((id) => !isPlayedByTable(table, id));
}

/** A bot, or someone absent. */
export function isPlayedByTable(table: Table, playerId: string): boolean {
  return !!seatOf(table, playerId)?.bot || absentAt(table).includes(playerId);
}

/** Only someone whom a ready human is waiting for. */
function awaitedInLobby(table: Table): string[] {
  const starter = starterOf(table);
  const ready = table.seats.filter((seat) => seat.ready && !seat.bot);
  if (!starter || ready.length === 0) return [];
  const unready = unreadyOthers(table.seats, starter.id);
  if (unready.length > 0) return unready.map(({ id }) => id);
  return ready.some((seat) => seat !== starter) ? [starter.id] : [];
}
