import type { Refusal } from "../../protocol/refusal.ts";
import { RateLimit } from "./rate-limit.ts";

/** A line that would take longer than this to clear takes nobody else. */
const LONGEST_LINE_SECONDS = 30;

/**
 * Spreads each key's requests out in time. A refusal would not do that: a loop that is refused at once only asks again
 * sooner. A crowd that asks all together waits a moment, and loses nothing.
 */
export class Throttle {
  private readonly turns: RateLimit;
  private readonly lines = new Map<string, (() => void)[]>();

  constructor(
    burst: number,
    private readonly perSecond: number,
    refusal: Refusal,
  ) {
    this.turns = new RateLimit(burst, perSecond * 60, refusal);
  }

  /** Resolves when it is the caller's turn. */
  async turn(key: string): Promise<Refusal | undefined> {
    const line = this.lines.get(key) ?? [];
    if (line.length >= this.perSecond * LONGEST_LINE_SECONDS) return this.turns.refusal;
    if (line.length === 0) {
      if (!this.turns.take(key)) return undefined;
      this.lines.set(key, line);
      this.serveLater(key, line);
    }
    await new Promise<void>((resolve) => line.push(resolve));
    return undefined;
  }

  /** Counts a request that proved costly as this many more turns. */
  spend(key: string, turns: number): void {
    this.turns.spend(key, turns);
  }

  /** One for each timer, so that other work gets in between any two. */
  private serveLater(key: string, line: (() => void)[]): void {
    setTimeout(
      () => {
        if (!this.turns.take(key)) line.shift()?.();
        if (line.length > 0) this.serveLater(key, line);
        else this.lines.delete(key);
      },
      Math.ceil(this.turns.waitFor(key)),
    ).unref();
  }
}
