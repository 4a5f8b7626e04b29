import { Avatars } from "./avatars.ts";
import type { Database } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Leaderboards } from "./leaderboards.ts";
import { Leftovers } from "./leftovers.ts";
import { Links } from "./links.ts";
import { Logs } from "./logs.ts";
import { PastGames } from "./past-games.ts";
import { Pictures } from "./pictures.ts";
import { Players } from "./players.ts";
import { Terminals } from "./terminals.ts";
import { Touches } from "./touches.ts";

/** Everything that outlives the process. */
export class Store {
  readonly logs: Logs;
  readonly pastGames: PastGames;
  readonly players: Players;
  readonly pictures: Pictures;
  readonly links: Links;
  readonly leaderboards: Leaderboards;
  readonly avatars: Avatars;
  readonly terminals: Terminals;
  readonly heartbeat: Heartbeat;
  readonly touches: Touches;
  readonly leftovers: Leftovers;
  /** Whether other servers may be using the same database. */
  readonly shared: boolean;
  private readonly commits: GroupCommit;

  constructor(private readonly database: Database) {
    this.commits = new GroupCommit(database);
    this.shared = database.notices !== undefined;
    this.heartbeat = new Heartbeat(database.query, this.commits);
    this.touches = new Touches(database.query, this.commits);
    this.leftovers = new Leftovers(database.query, this.commits);
    this.avatars = new Avatars(database.query, this.commits, this.touches);
    this.terminals = new Terminals(database.query, this.commits);
    this.pastGames = new PastGames(database.query);
    this.logs = new Logs(database.query, this.commits, database.notices);
    this.players = new Players(database.query, this.commits, this.touches);
    this.pictures = new Pictures(database.query, this.commits);
    this.links = new Links(database.query, this.commits);
    this.leaderboards = new Leaderboards(database.query);
  }

  get commitCounts(): GroupCommit["counts"] {
    return this.commits.counts;
  }

  /** Tells every server on this database, this one included. A notice may be lost. */
  async notify(notice: string): Promise<void> {
    if (this.database.notices) await this.commits.write([this.database.notices.statement(notice)]);
  }

  listen(onNotice: (notice: string) => void, onGap: () => void): void {
    this.database.notices?.listen(onNotice, onGap);
  }

  /** Throws if the database cannot be read. */
  async check(): Promise<void> {
    await this.database.query.selectFrom("format").select("version").execute();
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.database.close();
  }
}
