/** Longer than the longest waiting request, so that a program which polls never seems to have gone. */
const LINGER = 30_000;

/** Who is at a table right now. None of it is stored: a dropped connection is not leaving. */
export class Presence {
  private readonly sockets = new Map<string, number>();
  private readonly calledUntil = new Map<string, number>();

  constructor(private readonly onChange: () => void) {}

  has(playerId: string): boolean {
    return this.sockets.has(playerId) || this.calledUntil.has(playerId);
  }

  /** Returns what to call when the socket closes. */
  connect(playerId: string): () => void {
    this.countSockets(playerId, 1);
    return () => this.countSockets(playerId, -1);
  }

  /** A player with no socket counts as present for a while after each request. */
  called(playerId: string): void {
    if (this.sockets.has(playerId)) return;
    const arrived = !this.has(playerId);
    this.calledUntil.set(playerId, Date.now() + LINGER);
    if (arrived) this.onChange();
  }

  expire(now: number): void {
    for (const [playerId, until] of this.calledUntil) {
      if (until > now) continue;
      this.calledUntil.delete(playerId);
      this.onChange();
    }
  }

  private countSockets(playerId: string, change: number): void {
    const count = (this.sockets.get(playerId) ?? 0) + change;
    if (count > 0) this.sockets.set(playerId, count);
    else this.sockets.delete(playerId);
    this.calledUntil.delete(playerId);
    this.onChange();
  }
}
