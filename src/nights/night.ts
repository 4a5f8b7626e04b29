import type { HouseRules } from "../game/house-rules.ts";
import { ABSENT_AFTER } from "../game/reservation.ts";
import type { Reservation } from "../game/table.ts";

export const NIGHT_PHASES = ["open", "heat", "final", "finished", "cancelled"] as const;
export type NightPhase = (typeof NIGHT_PHASES)[number];

export const PLAN_RANGES = {
  heats: { min: 1, max: 5 },
  tableSize: { min: 3, max: 10 },
  breakSeconds: { min: 0, max: 3600 },
} as const;
export const USUAL_BREAK_SECONDS = 30;
export const MOST_ENTRANTS = 200;

export interface Plan {
  heats: number;
  tableSize: number;
  rules: HouseRules;
  breakSeconds: number;
  /** Null if it waits for a host to start it. */
  startsAt: number | null;
  weekly: boolean;
}

export interface Entrant {
  id: string;
  avatar: boolean;
  status: "in" | "withdrawn" | "removed";
  /** How many of their turns in a row have run out. */
  timeouts: number;
  /** Their points as a whole number, so that equal totals are exactly equal. */
  score: number;
  heatsWon: number;
  /** They have been in a deal, and so stay in the standings whatever they do. */
  dealt: boolean;
}

export interface DealtTable {
  code: string;
  playerIds: string[];
  inWorld: boolean;
}

/** Who plays where in one heat, or in one try at the final. */
export interface Deal {
  /** From 1. */
  number: number;
  phase: "heat" | "final";
  /** In the final, the last heat that was played. */
  heat: number;
  tables: DealtTable[];
  /** Those for whom there was no seat. */
  sittingOut: string[];
}

export type GameResult = NonNullable<Reservation["result"]>;

export interface SeatedTable extends DealtTable {
  game: number;
  result: GameResult | null;
}

/** Everything that a night's log folds into. It holds ids and never a name. */
export interface Night {
  code: string;
  clubCode: string;
  seq: number;
  plan: Plan;
  /** How many weeks in a row it had too few entrants before this one. */
  missedWeeks: number;
  phase: NightPhase;
  /** The heat being played or last played. 0 before the first. */
  heat: number;
  paused: boolean;
  /** In order of entry. */
  entrants: Entrant[];
  deals: number;
  /** A deal whose players are not all seated yet. */
  deal: Deal | null;
  /** Those of the last deal that was seated. */
  tables: SeatedTable[];
  sittingOut: string[];
  /** The codes of the tables that it has dealt to and not yet given back. */
  reserved: string[];
  /** When the next deal is due. Null while games are played, and while only a host can start the night. */
  dealAt: number | null;
  /** The order that settles ties, drawn before the final. */
  draw: string[] | null;
  championId: string | null;
  cancelledFor: "host" | "too_few" | null;
  endedAt: number | null;
  /** The night a week later. */
  nextCode: string | null;
}

export function isOver({ phase }: { phase: NightPhase }): boolean {
  return phase === "finished" || phase === "cancelled";
}

export function entrantOf({ entrants }: Night, playerId: string): Entrant | undefined {
  return entrants.find(({ id }) => id === playerId);
}

export function isAbsent({ timeouts }: Entrant): boolean {
  return timeouts >= ABSENT_AFTER;
}

export function canBeDealt(entrant: Entrant): boolean {
  return entrant.status === "in" && !isAbsent(entrant);
}

export function isBeingPlayed({ deal, tables }: Night): boolean {
  return deal !== null || tables.some(({ result }) => result === null);
}

export function upNext({ heat, plan }: Night): Deal["phase"] {
  return heat < plan.heats ? "heat" : "final";
}

/** Someone new could still be dealt into a heat. */
export function takesEntries(night: Night): boolean {
  return !isOver(night) && (night.deal ?? night).heat < night.plan.heats;
}
