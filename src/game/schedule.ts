import { AUTO_MOVES } from "./auto-moves.ts";
import { clocksSince, deadlineOf, isPlayedByTable, nextWarningAt } from "./clock.ts";
import { depart } from "./departure.ts";
import { Draft, NO_SIGHTINGS, type Sightings, type TimeAndDice } from "./draft.ts";
import { openLobby, resetGame } from "./ending.ts";
import { timingOf } from "./pacing.ts";
import { openRound, roll } from "./play.ts";
import { goneAt, moveQueue, unconfirmed } from "./queue.ts";
import { releaseSeats } from "./reserved-game.ts";
import type { MoveOptions } from "./round.ts";
import { seatOf } from "./seats.ts";
import { type Clock, isPlaying, type Table } from "./table.ts";
import { waitingFor } from "./turns.ts";

export const ABANDONED_AFTER = 24 * 60 * 60 * 1000;

/** Something that the table will do by itself, and when. */
interface Step {
  at: number;
  take(draft: Draft): void;
}

/** When the table next acts by itself, or null if it never will. `resumedAt` is when downtime last ended. */
export function dueAt(table: Table, resumedAt = 0, sightings = NO_SIGHTINGS): number | null {
  return nextStep(table, resumedAt, sightings)?.at ?? null;
}

/** Takes the next step if its time has come. The draft has no facts otherwise. */
export function advance(table: Table, inputs: TimeAndDice, resumedAt = 0): Draft {
  const draft = new Draft(table, inputs);
  const step = nextStep(draft.table, resumedAt, draft.sightings);
  if (step && step.at <= inputs.now) step.take(draft);
  return settle(draft);
}

/** Ends the pauses that are over and moves the queue, so that neither a pause of no length nor a free seat is ever seen. */
export function settle(draft: Draft): Draft {
  for (let step = pauseStep(draft.table); step && step.at <= draft.now; step = pauseStep(draft.table)) step.take(draft);
  moveQueue(draft);
  return draft;
}

function nextStep(table: Table, resumedAt: number, sightings: Sightings): Step | undefined {
  const clockSteps = clocksSince(table, sightings.host).map((clock) => clockStep(table, clock, resumedAt));
  const steps = [
    pauseStep(table),
    botStep(table),
    ...clockSteps,
    queueStep(table, sightings),
    abandonmentStep(table, resumedAt),
  ];
  return steps.filter((step) => step !== undefined).sort((a, b) => a.at - b.at)[0];
}

function pauseStep({ phase, revealUntil, status }: Table): Step | undefined {
  if (phase === "reveal") return { at: revealUntil, take: openRound };
  if (status.until === null) return undefined;
  if (phase === "finished") return { at: status.until, take: openLobby };
  return { at: status.until, take: (draft) => draft.add({ type: "status_ended" }) };
}

/** It also moves for someone absent. */
function botStep(table: Table): Step | undefined {
  const playerId = waitingFor(table).find((id) => isPlayedByTable(table, id));
  if (playerId === undefined) return undefined;
  const paused = table.movedAt + timingOf(table).botPause;
  const at = table.phase === "rolling" ? Math.max(paused, table.status.until ?? 0) : paused;
  return { at, take: (draft) => moveFor(draft, playerId, seatOf(table, playerId)?.bot ? {} : { auto: true }) };
}

function clockStep(table: Table, clock: Clock, resumedAt: number): Step {
  const deadline = deadlineOf(table, clock, resumedAt);
  const at = nextWarningAt(table, clock, resumedAt) ?? deadline;
  return {
    at,
    take: (draft) => {
      if (draft.now >= deadline) return timeOut(draft, resumedAt);
      draft.add({ type: "warned", playerId: clock.playerId, secondsLeft: Math.ceil((deadline - at) / 1000) });
    },
  };
}

/** Everyone whose time is up, together: otherwise the last of them would win. */
function timeOut(draft: Draft, resumedAt: number): void {
  const { table, now } = draft;
  const late = table.clocks
    .filter((clock) => deadlineOf(table, clock, resumedAt) <= now)
    .map(({ playerId }) => playerId);
  if (table.phase === "lobby" || table.rules.onTimeout === "eliminate") depart(draft, late, "timed_out");
  else for (const id of late) moveFor(draft, id, { auto: true });
}

function queueStep(table: Table, sightings: Sightings): Step | undefined {
  const at = Math.min(...unconfirmed(table).map(({ id }) => goneAt(id, sightings)));
  return Number.isFinite(at) ? { at, take: moveQueue } : undefined;
}

function abandonmentStep(table: Table, resumedAt: number): Step | undefined {
  const at = Math.max(table.movedAt, resumedAt) + ABANDONED_AFTER;
  if (isPlaying(table)) return { at, take: (draft) => resetGame(draft, null) };
  return table.reservation ? { at, take: releaseSeats } : undefined;
}

function moveFor(draft: Draft, playerId: string, options: MoveOptions): void {
  const seat = seatOf(draft.table, playerId);
  if (draft.table.phase === "rolling") roll(draft, options);
  else if (seat) AUTO_MOVES[draft.table.rules.mode].choose(draft, seat, options);
}
