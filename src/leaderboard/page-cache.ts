import type { LeaderboardPage } from "../protocol/schemas/leaderboards.ts";
import type { Leaderboards } from "../store/logs/leaderboards.ts";
import type { LiveTable } from "../tables/live/live-table.ts";

/** A change moves `leaderboardSeq`. This covers a rename whose notification from a peer was lost. */
const KEEP_FOR = 1000;
const MOST_PAGES = 200;
/** A smaller crowd may all fetch at once. */
const CROWD = 200;
const LONGEST_SPREAD_MS = 5000;

/** Pages as JSON, read once for all the watchers who ask when a game ends. */
export class PageCache {
  private readonly pages = new Map<string, Promise<Buffer>>();

  constructor(private readonly leaderboards: Leaderboards) {}

  get(table: LiveTable, offset: number, limit: number): Promise<Buffer> {
    const key = `${table.state.code} ${table.state.leaderboardSeq} ${offset} ${limit}`;
    const kept = this.pages.get(key);
    if (kept) return kept;
    const page = this.read(table, offset, limit);
    if (this.pages.size >= MOST_PAGES) return page;
    this.pages.set(key, page);
    const forget = (): boolean => this.pages.delete(key);
    page.then(() => setTimeout(forget, KEEP_FOR).unref(), forget);
    return page;
  }

  private async read({ state, subscribers }: LiveTable, offset: number, limit: number): Promise<Buffer> {
    const page: LeaderboardPage = await this.leaderboards.page(state.code, offset, limit);
    if (subscribers.size >= CROWD) page.spreadMs = Math.min(subscribers.size, LONGEST_SPREAD_MS);
    return Buffer.from(JSON.stringify(page));
  }
}
