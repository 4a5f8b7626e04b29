import { LOBBY_SECONDS } from "../../game/clock.ts";

/** Longer than the longest waiting request, so that a program which polls never seems to have gone. */
const LINGER = 30_000;

/** How someone has shown that they are there, from the weakest sign to the strongest. */
const SIGNS = ["request", "avatar", "page"] as const;
type Sign = (typeof SIGNS)[number];

/** Who is at a table right now, and when the others last were. None of it is stored: a dropped connection is not leaving. */
export class Presence {
  /** Those at this server: how many sockets each has, or else until when their last call counts. */
  private readonly here = new Map<string, { sockets: number; until: number }>();
  /** Those at other servers, by server. */
  private elsewhere: Map<string, Set<string>> | undefined;
  /** Each player's last sign of life, and the strongest that they gave, for as long as any clock could ask. */
  private readonly seen = new Map<string, { at: number; sign: Sign }>();
  /** Anyone may have been here until the table was loaded. */
  private loadedAt = Date.now();

  constructor(
    private readonly onChange: () => void,
    private readonly onChangeHere: (playerId: string, present: boolean) => void,
  ) {}

  has(playerId: string): boolean {
    return this.here.has(playerId) || this.isElsewhere(playerId);
  }

  /** `now` for someone who has a socket open, or of whom another server says that they are there. */
  seenAt(playerId: string, now: number): number {
    if (this.here.get(playerId)?.sockets || this.isElsewhere(playerId)) return now;
    return Math.min(now, this.seen.get(playerId)?.at ?? this.loadedAt);
  }

  /** They have followed the table lately, on a page or in-world, as opposed to only sending it commands. */
  isFollowing(playerId: string): boolean {
    return this.signOf(playerId) !== "request";
  }

  /** Other servers say only who is there, and not how. */
  mayHavePage(playerId: string): boolean {
    return this.signOf(playerId) === "page" || this.isElsewhere(playerId);
  }

  playersHere(): Iterable<string> {
    return this.here.keys();
  }

  /** Returns what to call when the socket closes. */
  connect(playerId: string): () => void {
    this.see(playerId, "page");
    const entry = this.arrive(playerId);
    entry.sockets++;
    return () => {
      this.see(playerId, "page");
      if (--entry.sockets === 0) this.depart(playerId);
    };
  }

  /** A player with no socket counts as present for a while after each request. */
  called(playerId: string): void {
    this.see(playerId, "request");
    this.arrive(playerId).until = performance.now() + LINGER;
  }

  /** As `called`, for a waiting request, which is how a page with no socket follows the table. */
  followed(playerId: string): void {
    this.see(playerId, "page");
    this.called(playerId);
  }

  /** As `called`, for an avatar whom an in-world table reports. */
  sawAvatar(playerId: string): void {
    this.see(playerId, "avatar");
    this.called(playerId);
  }

  expire(): void {
    const now = performance.now();
    for (const [playerId, { sockets, until }] of this.here) if (sockets === 0 && until <= now) this.depart(playerId);
    this.forgetOldSightings(Date.now());
  }

  setElsewhere(server: string, playerId: string, present: boolean): void {
    this.elsewhere ??= new Map();
    const players = this.elsewhere.get(server) ?? new Set();
    if (present) players.add(playerId);
    else players.delete(playerId);
    this.elsewhere.set(server, players);
    this.see(playerId, "request");
    this.onChange();
  }

  forgetServer(server: string): void {
    for (const playerId of this.elsewhere?.get(server) ?? []) this.see(playerId, "request");
    if (this.elsewhere?.delete(server)) this.onChange();
  }

  private isElsewhere(playerId: string): boolean {
    return this.elsewhere !== undefined && [...this.elsewhere.values()].some((players) => players.has(playerId));
  }

  private signOf(playerId: string): Sign {
    return this.seen.get(playerId)?.sign ?? "request";
  }

  private see(playerId: string, sign: Sign): void {
    const known = this.signOf(playerId);
    this.seen.set(playerId, { at: Date.now(), sign: SIGNS.indexOf(sign) > SIGNS.indexOf(known) ? sign : known });
  }

  /** Times in the future, left by a clock that was set back, become now. */
  private forgetOldSightings(now: number): void {
    this.loadedAt = Math.min(this.loadedAt, now);
    for (const [playerId, sighting] of this.seen) {
      sighting.at = Math.min(sighting.at, now);
      if (now - sighting.at > LOBBY_SECONDS * 1000 && !this.has(playerId)) this.seen.delete(playerId);
    }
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
