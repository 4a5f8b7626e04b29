import { ClubStore } from "./club/clubs.ts";
import { NightLogs } from "./club/night-logs.ts";
import { NightReads } from "./club/night-reads.ts";
import type { Database } from "./database/database.ts";
import { GroupCommit } from "./database/group-commit.ts";
import { Avatars } from "./identity/avatars.ts";
import { Pictures } from "./identity/pictures.ts";
import { Players } from "./identity/players.ts";
import { Removals } from "./identity/removals.ts";
import { Sessions } from "./identity/sessions.ts";
import { SignInLinks } from "./identity/sign-in-links.ts";
import { Tallies } from "./identity/tallies.ts";
import { Terminals } from "./identity/terminals.ts";
import { EventLogs } from "./logs/event-logs.ts";
import { Leaderboards } from "./logs/leaderboards.ts";
import { PastGames } from "./logs/past-games.ts";
import { Rewrites } from "./logs/rewrites.ts";
import { Moderation } from "./moderation/moderation.ts";
import { Heartbeat } from "./upkeep/heartbeat.ts";
import { LastUsed } from "./upkeep/last-used.ts";
import { UnusedRows } from "./upkeep/unused-rows.ts";

/** Everything that outlives the process. */
export class Store {
  readonly logs: EventLogs;
  readonly pastGames: PastGames;
  readonly rewrites: Rewrites;
  readonly removals: Removals;
  readonly players: Players;
  readonly tallies: Tallies;
  readonly pictures: Pictures;
  readonly sessions: Sessions;
  readonly signInLinks: SignInLinks;
  readonly leaderboards: Leaderboards;
  readonly clubs: ClubStore;
  readonly nights: NightLogs;
  readonly nightReads: NightReads;
  readonly avatars: Avatars;
  readonly terminals: Terminals;
  readonly moderation: Moderation;
  readonly heartbeat: Heartbeat;
  readonly lastUsed: LastUsed;
  readonly unusedRows: UnusedRows;
  /** Whether other servers may be using the same database. */
  readonly shared: boolean;
  private readonly commits: GroupCommit;

  constructor(private readonly database: Database) {
    this.commits = new GroupCommit(database);
    this.shared = database.notifications !== undefined;
    this.heartbeat = new Heartbeat(database.query, this.commits);
    this.lastUsed = new LastUsed(database.query, this.commits);
    this.unusedRows = new UnusedRows(database.query, this.commits);
    this.avatars = new Avatars(database.query, this.commits, this.lastUsed);
    this.terminals = new Terminals(database.query, this.commits);
    this.clubs = new ClubStore(database.query, this.commits);
    this.nights = new NightLogs(database.query, this.commits);
    this.nightReads = new NightReads(database.query);
    this.pastGames = new PastGames(database.query);
    this.logs = new EventLogs(database.query, this.commits, database.notifications);
    this.rewrites = new Rewrites(database.query, this.commits, this.logs);
    this.removals = new Removals(database.query, this.commits);
    this.players = new Players(database.query, this.commits, this.lastUsed);
    this.moderation = new Moderation(database.query, this.commits);
    this.tallies = new Tallies(database.query);
    this.pictures = new Pictures(database.query, this.commits);
    this.sessions = new Sessions(database.query, this.commits);
    this.signInLinks = new SignInLinks(database.query, this.commits);
    this.leaderboards = new Leaderboards(database, this.commits);
  }

  get commitCounts(): GroupCommit["counts"] {
    return this.commits.counts;
  }

  /** Tells every server on this database, this one included. A notification may be lost. */
  async notify(payload: string): Promise<void> {
    if (this.database.notifications) await this.commits.write([this.database.notifications.statement(payload)]);
  }

  listen(onNotification: (payload: string) => void, onGap: () => void): void {
    this.database.notifications?.listen(onNotification, onGap);
  }

  /** For after an erasure. False if it must be tried again later. */
  purgeDeleted(): boolean {
    return this.database.purgeDeleted();
  }

  /** Throws if the database cannot be read. */
  async check(): Promise<void> {
    await this.database.query.selectFrom("format").select("version").execute();
  }

  async close(): Promise<void> {
    await this.leaderboards.backlog.stop();
    await this.commits.drained();
    await this.database.close();
  }
}
