import type { NightFact } from "./events.ts";
import { evolveNight } from "./evolve.ts";
import type { Night } from "./night.ts";

/** The facts decided so far and not yet stored, and the night as they leave it. */
export class NightDraft {
  readonly facts: NightFact[] = [];

  constructor(
    public night: Night,
    readonly now: number,
  ) {}

  add(fact: NightFact): void {
    this.facts.push(fact);
    this.night = evolveNight(this.night, fact, this.now);
  }
}
