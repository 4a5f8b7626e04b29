/** About a millisecond of writing to sockets, or a few of answering requests. */
const SENDS_PER_TURN = 32;

/** Spreads the sends to a table's crowd over turns of the event loop, so that other work gets in between. */
export class FanOut {
  private readonly waiting = new Set<() => void>();
  private scheduled = false;

  /** First come, first served. A send that is already waiting keeps its place, and runs once. */
  add(send: () => void): void {
    this.waiting.add(send);
    if (this.scheduled) return;
    this.scheduled = true;
    process.nextTick(() => this.takeTurn());
  }

  private takeTurn(): void {
    let left = SENDS_PER_TURN;
    for (const send of this.waiting) {
      if (left-- === 0) break;
      this.waiting.delete(send);
      send();
    }
    this.scheduled = this.waiting.size > 0;
    if (this.scheduled) setImmediate(() => this.takeTurn());
  }
}
