export const SWEEP_EVERY = 1000;

/** Runs the sweep at once, and then again a second after each has ended, so that no two overlap. */
export class Sweeper {
  private readonly others: (() => Promise<void>)[] = [];
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly sweepTables: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Has this run at the end of each sweep. */
  add(sweep: () => Promise<void>): void {
    this.others.push(sweep);
  }

  start(): void {
    this.sweepAfter(0);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.sweeping;
  }

  private sweepAfter(delay: number): void {
    if (this.stopped) return;
    this.timer = setTimeout(() => {
      this.sweeping = this.sweep()
        .catch(this.onError)
        .finally(() => this.sweepAfter(SWEEP_EVERY));
    }, delay);
  }

  private async sweep(): Promise<void> {
    await this.sweepTables();
    await Promise.all(this.others.map((sweep) => sweep().catch(this.onError)));
  }
}
