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

export interface TimeAndDice {
  now: number;
  dice: Dice;
}

/** A decision in the making: the facts so far, and the table as they leave it. */
export class Draft {
  table: Table;
  readonly facts: Fact[] = [];
  readonly now: number;
  readonly dice: Dice;

  constructor(table: Table, { now, dice }: TimeAndDice) {
    this.table = table;
    this.now = now;
    this.dice = dice;
  }

  add(fact: Fact): undefined {
    this.facts.push(fact);
    this.table = evolve(this.table, fact, this.now);
  }
}
