import type { Refusal } from "../protocol/refusal.ts";
import type { LeaderboardRow } from "../protocol/schemas/leaderboards.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { Tables } from "../tables/tables.ts";
import type { Viewer } from "./dialogs/screens/screen.ts";
import type { Call } from "./wire/call.ts";
import type { Reply } from "./wire/reply.ts";

/** What the in-world code needs from the server. */
export interface InworldDeps {
  store: Store;
  tables: Tables;
  /** The address that players use, with a trailing slash. */
  baseUrl: string;
  /** Each counts one use against a rate limit, and refuses if that is used up. `Tables` limits commands itself. */
  mayCommand(playerId: string): Refusal | undefined;
  mayOpenTable(): Refusal | undefined;
  mayAddPlayer(): Refusal | undefined;
}

/** One call from an object that has a table. */
export interface CallContext extends InworldDeps {
  call: Call;
  table: LiveTable;
  leaders: LeaderboardRow[];
  reply: Reply;
  /** The name of the screen that this reply opens, by player id. */
  dialogs: Map<string, string>;
}

export function viewerFor({ table, leaders }: CallContext, playerId: string): Viewer {
  return { view: table.view(), playerId, leaders };
}

/** The script sleeps for a second after each. */
export const MOST_DIALOGS_A_REPLY = 3;
