/** Longer than the longest waiting request, so that a program which polls never seems to have gone. */
const LINGER = 30_000;

/** Who is at a table right now. None of it is stored: a dropped connection is not leaving. */
export class Presence {
  /** Those at this server: how many sockets each has, or else until when their last call counts. */
  private readonly here = new Map<string, { sockets: number; until: number }>();
  /** Those at other servers, by server. */
  private elsewhere: Map<string, Set<string>> | undefined;

  constructor(
    private readonly onChange: () => void,
    private readonly onChangeHere: (playerId: string, present: boolean) => void,
  ) {}

  has(playerId: string): boolean {
    if (this.here.has(playerId)) return true;
    return this.elsewhere !== undefined && [...this.elsewhere.values()].some((players) => players.has(playerId));
  }

  playersHere(): Iterable<string> {
    return this.here.keys();
  }

  /** Returns what to call when the socket closes. */
  connect(playerId: string): () => void {
    const entry = this.arrive(playerId);
    entry.sockets++;
    return () => {
      if (--entry.sockets === 0) this.depart(playerId);
    };
  }

  /** A player with no socket counts as present for a while after each request. */
  called(playerId: string): void {
    this.arrive(playerId).until = performance.now() + LINGER;
  }

  expire(): void {
    const now = performance.now();
    for (const [playerId, { sockets, until }] of this.here) if (sockets === 0 && until <= now) this.depart(playerId);
  }

  setElsewhere(server: string, playerId: string, present: boolean): void {
    this.elsewhere ??= new Map();
    const players = this.elsewhere.get(server) ?? new Set();
    if (present) players.add(playerId);
    else players.delete(playerId);
    this.elsewhere.set(server, players);
    this.onChange();
  }

  forgetServer(server: string): void {
    if (this.elsewhere?.delete(server)) this.onChange();
  }

  private arrive(playerId: string): { sockets: number; until: number } {
    const known = this.here.get(playerId);
    if (known) return known;
    const entry = { sockets: 0, until: 0 };
    this.here.set(playerId, entry);
    this.onChangeHere(playerId, true);
    this.onChange();
    return entry;
  }

  private depart(playerId: string): void {
    this.here.delete(playerId);
    this.onChangeHere(playerId, false);
    this.onChange();
  }
}
