import type { Fact, FactOf } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { modeOf } from "../game/modes.ts";
import { dieFor, holderOf, nextLiving, roundTheTable } from "../game/round.ts";
import { living } from "../game/seats.ts";
import type { Departure, Roll, Table } from "../game/table.ts";
import { blameFor, isDuel } from "../game/vendetta.ts";
import { playbackLines } from "../messages/en/game-records.ts";
import type { OddsHistory } from "../protocol/schemas/past-games.ts";
import { announcer, type Line } from "../protocol/text/announcements.ts";
import { labelsOf } from "../protocol/text/labels.ts";
import { type TableView, viewOf } from "../protocol/view.ts";
import type { GameRecord } from "./game-record.ts";
import { tableBefore, withVotes } from "./table-before.ts";

export interface Step {
  kind: "start" | "picks" | "roll" | "departure" | "reset";
  view: TableView;
  /** How many rolls have been made. */
  rolls: number;
  /** The index of this step's odds in the odds history. */
  point: number;
}

export interface Playback {
  steps: [Step, ...Step[]];
  /** A step's lines are those up to its view's `seq`. */
  lines: Line[];
}

/** A game that has ended, as the views that it passed through. A round's picks are one step, and its roll another. */
export function playbackOf(record: GameRecord, { points }: OddsHistory): Playback {
  const { number: game, players, rolls, winnerId } = record;
  // At instant pace the rules show no status, and a replay should show them all.
  const rules = { ...record.rules, pace: "brisk" } as const;
  const announce = announcer(players);
  const labels = labelsOf(players);
  const lines: Line[] = [];
  let table: Table = {
    ...tableBefore({ ...record, rules }),
    oddsHidden: modeOf(record).hasOdds && points.length === 0,
  };
  let [rolled, point] = [0, 0];

  function apply(fact: Fact, announcedAs: Fact = fact): void {
    table = evolve(table, fact, 0);
    const line = announce({ ...announcedAs, seq: table.seq, at: 0 });
    if (line) lines.push(line);
  }

  /** Adds a log line where the record lacks the details to rebuild the event. */
  function addLine(text: string): void {
    apply({ type: "status_ended" });
    lines.push({ seq: table.seq, text, tone: "twist" });
  }

  function step(kind: Step["kind"]): Step {
    const view = viewOf(table, 0, { resumedAt: 0, isConnected: () => true, oddsOf: () => points[point]?.odds });
    return { kind, view, rolls: rolled, point };
  }

  /** Plays what came before the next roll, and returns the players whose picks for it the host replaced. */
  function playInterruptions(): Set<string> {
    const replaced = new Set<string>();
    const logVoidedPicks = (): void => {
      for (const id of replaced) addLine(playbackLines.picksReplaced({ name: labels.get(id) ?? "" }));
      replaced.clear();
    };
    for (const { afterRolls, locked } of record.locks) {
      if (afterRolls === rolled) apply({ type: "lock_set", locked, byId: "" });
    }
    for (const { afterRolls, kind, playerId } of record.interruptions) {
      if (afterRolls !== rolled) continue;
      if (kind === "picks_replaced") {
        replaced.add(playerId ?? "");
        continue;
      }
      logVoidedPicks();
      if (kind === "reset") {
        // A real `game_reset` would empty the seats, which a replay keeps showing.
        addLine(playbackLines.reset());
        table = { ...table, phase: "finished", perilId: null };
        steps.push(step("reset"));
      } else {
        apply({ type: "status_ended" });
        apply(departureOf(table, playerId ?? "", kind));
        point++;
        steps.push(step("departure"));
      }
    }
    return replaced;
  }

  /** A record does not say when a ghost left, only that their vote had gone. */
  function playVotes(votes: Record<string, string>): void {
    for (const { id: playerId, vote } of table.seats) {
      const targetId = votes[playerId];
      if (targetId && targetId !== vote) apply({ type: "voted", playerId, targetId });
    }
    table = withVotes(table, votes);
  }

  apply({ type: "game_started", game, rules, players, nonce: record.startNonce, perilId: record.firstPerilId });
  apply({ type: "round_opened", round: 1, die: dieFor(players.length) });
  const steps: Playback["steps"] = [step("start")];
  for (const roll of rolls) {
    const replaced = playInterruptions();
    apply({ type: "status_ended" });
    if (roll.round > 1) apply({ type: "round_opened", round: roll.round, die: roll.die });
    playVotes(roll.votes ?? {});
    for (const { id } of roundTheTable(living(table), table.perilId)) {
      const choice = choiceOf(table, roll, id);
      apply(choice, replaced.has(id) ? { ...choice, type: "picks_replaced", byId: "" } : choice);
    }
    if (roll.haunting) apply({ type: "haunted", ...roll.haunting });
    steps.push(step("picks"));
    apply(rollOf(table, roll));
    rolled++;
    point++;
    steps.push(step("roll"));
  }
  playInterruptions();

  const { kind } = steps.at(-1) ?? steps[0];
  if (kind !== "reset") {
    apply({ type: "game_ended", game, winnerId, byDefault: kind !== "roll", seed: record.seed ?? "", results: [] });
    // Only the record can tell who timed out together, since it does not list the rounds that were void.
    if (table.lastGame && record.placings)
      table = { ...table, lastGame: { ...table.lastGame, placings: record.placings } };
    steps[steps.length - 1] = step(kind);
  }
  return { steps, lines };
}

function choiceOf(table: Table, { picks, gifts }: Roll, playerId: string): FactOf<"picked" | "gave"> {
  const gift = gifts?.[playerId];
  if (gift) return { type: "gave", playerId, ...gift, ...(isDuel(table) && { duel: true }) };
  return { type: "picked", playerId, numbers: picks[playerId] ?? [] };
}

function rollOf(table: Table, { perilId: playerId, round, die, value, outcome }: Roll): Fact {
  const before = table.seats.find(({ id }) => id === playerId)?.lives ?? 0;
  const lives = outcome === "plot_twist" ? before : before - 1;
  const perilId = lives === 0 ? heirOf(table, playerId) : (holderOf(table.seats, value)?.id ?? playerId);
  return { type: "rolled", playerId, round, die, value, outcome, lives, perilId, ...blameFor(table.seats, value) };
}

function departureOf(table: Table, playerId: string, reason: Departure): Fact {
  const name = table.seats.find(({ id }) => id === playerId)?.name ?? "";
  const heirId = playerId === table.perilId ? heirOf(table, playerId) : null;
  return { type: "departed", playerId, name, reason, excused: false, heirId };
}

function heirOf(table: Table, eliminatedId: string): string | null {
  return living(table).length > 2 ? (nextLiving(table.seats, eliminatedId)?.id ?? null) : null;
}
