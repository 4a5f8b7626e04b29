/** One timer that rings no later than asked. Ringing early is cheaper than setting it afresh for every move. */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private at = Number.POSITIVE_INFINITY;

  constructor(private readonly ring: () => void) {}

  setFor(at: number | null): void {
    if (at === null || at >= this.at) return;
    clearTimeout(this.timer);
    this.at = at;
    this.timer = setTimeout(
      () => {
        this.at = Number.POSITIVE_INFINITY;
        this.ring();
      },
      Math.max(0, at - Date.now()),
    );
  }

  /** For good. */
  stop(): void {
    clearTimeout(this.timer);
    this.at = Number.NEGATIVE_INFINITY;
  }
}
