import { createHmac, randomBytes } from "node:crypto";
import type { Dice } from "../../game/draft.ts";
import { commitmentOf, drawWith } from "../../records/dice.ts";

export function randomSeed(): string {
  return randomBytes(32).toString("hex");
}

/** The dice for one decision. The seed stays here, beside the table's state and never in it. */
export class SeededDice implements Dice {
  readonly random = Math.random;

  constructor(
    private current: string,
    private readonly newSeed: () => string,
  ) {}

  draw(label: string, sides: number): number {
    const key = Buffer.from(this.current, "hex");
    return drawWith((message) => createHmac("sha256", key).update(message).digest("hex"), label, sides);
  }

  seed(): string {
    return this.current;
  }

  nextCommitment(): string {
    this.current = this.newSeed();
    return commitmentOf(this.current);
  }
}
