import type { Clubs } from "../clubs/clubs.ts";
import type { Nights } from "../clubs/nights/nights.ts";
import type { Person } from "../game/table.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { LeaderboardRow } from "../protocol/schemas/leaderboards.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { Tables } from "../tables/tables.ts";
import type { ClubState } from "./club/club-state.ts";
import type { Config } from "./config.ts";
import type { Viewer } from "./dialogs/screens/screen.ts";
import type { Textures } from "./furniture/index.ts";
import { readerLanguage } from "./languages.ts";
import type { Call } from "./wire/call.ts";
import type { Cursor } from "./wire/cursor.ts";
import type { Reply } from "./wire/reply.ts";

/** What the in-world code needs from the server. */
export interface InworldDeps {
  store: Store;
  tables: Tables;
  clubs: Clubs;
  nights: Nights;
  /** The address that players use, with a trailing slash. */
  baseUrl: string;
  /** Each counts one use against a rate limit, and refuses if that is used up. `Tables` limits commands itself. */
  mayCommand(playerId: string): Refusal | undefined;
  mayOpenTable(): Refusal | undefined;
  mayAddPlayer(): Refusal | undefined;
  /** Wrong codes are limited. */
  joinClub(table: LiveTable, invite: string): Promise<Refusal | undefined>;
  /** What this player has the server store is charged to the caller. */
  callsFor(playerId: string): void;
}

/** One call from an object that has a table. */
export interface CallContext extends InworldDeps {
  call: Call;
  cursor: Cursor;
  config: Config;
  /** Set if the object has all its parts and textures. Otherwise it plays with hover text and dialogs. */
  furniture: Textures | undefined;
  table: LiveTable;
  club: ClubState | undefined;
  leaders: LeaderboardRow[];
  /** Who waits to be let in, by their own names: for hosts only. */
  newcomers: Person[];
  reply: Reply;
}

export function viewerFor(
  { table, club, leaders, newcomers, furniture }: CallContext,
  player: { id: string; wantsDialogs: boolean; language: string | null },
): Viewer {
  const { id: playerId, wantsDialogs } = player;
  const language = readerLanguage(table, player);
  return {
    view: table.view(),
    playerId,
    language,
    club,
    leaders,
    newcomers,
    furnished: furniture !== undefined,
    wantsDialogs,
  };
}
