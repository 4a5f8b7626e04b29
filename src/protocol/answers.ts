/** `GET /api/server`: how a friend reaches this server. */
export interface ServerInfo {
  /** With a trailing slash. Null where only the address in the asker's own address bar is known to work. */
  inviteUrl: string | null;
  /** True if the server listens on this computer only and has no public address. */
  loopbackOnly: boolean;
}

export interface TableSummary {
  code: string;
  name: string;
  owned: boolean;
  seated: boolean;
  practice: boolean;
}

/** `GET /api/me`. `player` is null for a visitor who has given no name yet. */
export interface Me {
  player: { id: string; name: string; picture: string | null } | null;
  tables: TableSummary[];
}

export interface LeaderboardRow {
  playerId: string;
  name: string;
  wins: number;
  losses: number;
  /** An old record that belongs to no player. `playerId` is then the row's own id. */
  imported?: true;
}

/** `GET /api/tables/:code/leaderboard?offset=&limit=`. `next` is the next page's offset. */
export interface LeaderboardPage {
  rows: LeaderboardRow[];
  next: number | null;
}

/** `GET /api/tables/:code/memory`, for hosts. Sizes are in bytes. */
export interface MemoryStats {
  table: { stateBytes: number; events: number; rememberedCommands: number; subscribers: number };
  process: { rss: number; heapUsed: number; heapTotal: number; loadedTables: number; uptimeSeconds: number };
}
