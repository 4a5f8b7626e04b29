import { deadlineOf, nextWarningAt } from "./clock.ts";
import { depart } from "./departure.ts";
import { Draft, type TimeAndDice } from "./draft.ts";
import { openLobby, resetGame } from "./ending.ts";
import { timingOf } from "./pacing.ts";
import { type MoveOptions, openRound, pick, roll } from "./play.ts";
import { freeNumbers, pickAtRandom, waitingFor } from "./round.ts";
import { seatOf } from "./seats.ts";
import { type Clock, isPlaying, type Table } from "./table.ts";

export const ABANDONED_AFTER = 24 * 60 * 60 * 1000;

/** Something that the table will do by itself, and when. */
interface Step {
  at: number;
  take(draft: Draft): void;
}

/** When the table next needs attention, or null if it can wait for ever. `resumedAt` is when downtime last ended. */
export function dueAt(table: Table, resumedAt = 0): number | null {
  return nextStep(table, resumedAt)?.at ?? null;
}

/** Takes the next step if its time has come. The draft has no facts otherwise. */
export function advance(table: Table, moment: TimeAndDice, resumedAt = 0): Draft {
  const draft = new Draft(table, moment);
  const step = nextStep(table, resumedAt);
  if (step && step.at <= moment.now) step.take(draft);
  return endFinishedPauses(draft);
}

/** Ends the pauses that are over, so that one of no length is never seen. */
export function endFinishedPauses(draft: Draft): Draft {
  for (let step = pauseStep(draft.table); step && step.at <= draft.now; step = pauseStep(draft.table)) step.take(draft);
  return draft;
}

function nextStep(table: Table, resumedAt: number): Step | undefined {
  let next = sooner(pauseStep(table), botStep(table));
  for (const clock of table.clocks) next = sooner(next, clockStep(table, clock, resumedAt));
  return sooner(next, abandonmentStep(table, resumedAt));
}

function sooner(one: Step | undefined, other: Step | undefined): Step | undefined {
  return !one || (other && other.at < one.at) ? other : one;
}

function pauseStep({ phase, revealUntil, status }: Table): Step | undefined {
  if (phase === "reveal") return { at: revealUntil, take: openRound };
  if (status.until === null) return undefined;
  if (phase === "finished") return { at: status.until, take: openLobby };
  return { at: status.until, take: (draft) => draft.add({ type: "status_ended" }) };
}

function botStep(table: Table): Step | undefined {
  const botId = waitingFor(table).find((id) => seatOf(table, id)?.bot);
  if (botId === undefined) return undefined;
  const paused = table.movedAt + timingOf(table).botPause;
  const at = table.phase === "rolling" ? Math.max(paused, table.status.until ?? 0) : paused;
  return { at, take: (draft) => moveFor(draft, botId, {}) };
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
  const late = table.clocks.flatMap((clock) =>
    deadlineOf(table, clock, resumedAt) <= now ? (seatOf(table, clock.playerId) ?? []) : [],
  );
  if (table.phase === "lobby" || table.rules.onTimeout === "eliminate") depart(draft, late, "timed_out");
  else for (const { id } of late) moveFor(draft, id, { auto: true });
}

function abandonmentStep(table: Table, resumedAt: number): Step | undefined {
  if (!isPlaying(table)) return undefined;
  return { at: Math.max(table.movedAt, resumedAt) + ABANDONED_AFTER, take: (draft) => resetGame(draft, null) };
}

/** Goes through the same checks as a player's own move. */
function moveFor(draft: Draft, playerId: string, options: MoveOptions): void {
  const { seats, round, phase } = draft.table;
  const chosen = (): number[] =>
    pickAtRandom(freeNumbers(seats, round?.die ?? 0), round?.picksEach ?? 0, () => draft.dice.random());
  const refusal = phase === "rolling" ? roll(draft, playerId, options) : pick(draft, playerId, chosen(), options);
  if (refusal) throw new Error(`The table's own move was refused: ${refusal.message}`);
}
