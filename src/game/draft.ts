import type { Fact } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Table } from "./table.ts";

/** All the chance in a game, passed in so that the rules stay pure. */
export interface Dice {
  /** From 1 to `sides`, fixed by the game's seed and the label. */
  draw(label: string, sides: number): number;
  /** A fraction from 0 up to 1, for choices that change nobody's chances, such as a bot's picks. */
  random(): number;
  /** This game's seed, to publish now that it is over. */
  seed(): string;
  /** Prepares the next game's seed and gives its commitment. */
  nextCommitment(): string;
}

/** When people were last at the table, which no log holds. For someone who is there, that is now. */
export interface Sightings {
  /** Any host. */
  host: number;
  /** By player, for those who follow the queue on a page or in-world. Downtime counts as being there. */
  followers: ReadonlyMap<string, number>;
}

export const NO_SIGHTINGS: Sightings = { host: 0, followers: new Map() };

export interface TimeAndDice {
  now: number;
  dice: Dice;
  sightings?: Sightings;
}

/** Servers that share a database never agree exactly on the time. */
const CLOCK_TOLERANCE = 3000;

export function isClockSetBack(table: Table, now: number): boolean {
  return now < table.changedAt - CLOCK_TOLERANCE;
}

/** The facts decided so far and not yet stored, and the table as they leave it. */
export class Draft {
  table: Table;
  readonly facts: Fact[] = [];
  readonly now: number;
  readonly dice: Dice;
  readonly sightings: Sightings;

  constructor(table: Table, { now, dice, sightings = NO_SIGHTINGS }: TimeAndDice) {
    this.table = table;
    this.now = now;
    this.dice = dice;
    this.sightings = sightings;
    // Otherwise every pause and clock would last until the server's time had caught up again.
    if (isClockSetBack(table, now)) this.add({ type: "clock_set_back", by: table.changedAt - now });
  }

  add(fact: Fact): void {
    this.facts.push(fact);
    this.table = evolve(this.table, fact, this.now);
  }
}
