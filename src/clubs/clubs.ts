import { KeyedQueue } from "../keyed-queue.ts";
import { NUMBERED_TABLES } from "../protocol/made-up-names.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { ClubCommand, ClubInvite } from "../protocol/schemas/clubs.ts";
import type { Club } from "../store/club/clubs.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { NewTable } from "../tables/new-table.ts";
import { CLUB_CAPS } from "./caps.ts";
import { runCommand } from "./club-commands.ts";
import type { ClubDeps } from "./club-deps.ts";
import { CLUB_CLOSED, refuseAtClub } from "./club-refusals.ts";
import {
  addTable,
  INVITE_SPENT,
  openTableInClub,
  refusalIfFull,
  removeTable,
  TABLE_IN_NO_CLUB,
} from "./club-tables.ts";
import { closeDueSeasons } from "./seasons.ts";
import { syncTable } from "./table-sync.ts";

const MOST_SYNCED_AT_ONCE = 50;

/** What can be done to a club. None is held in memory: its rows are the truth. */
export class Clubs {
  /** A club changes in one way at a time on each server, so requests sent together cannot overfill a list. */
  private readonly queue = new KeyedQueue();
  /** The sweep goes round the unsynced tables, so that some which fail cannot keep out the rest. */
  private syncedThrough = "";

  constructor(private readonly deps: ClubDeps) {}

  submit(club: Club, actorId: string, command: ClubCommand): Promise<Refusal | undefined> {
    return this.queue.run(club.code, () => runCommand({ ...this.deps, club, actorId }, command));
  }

  openTable(
    club: Club,
    { name, ...settings }: { name?: string | undefined } & Pick<NewTable, "rules" | "language">,
  ): Promise<LiveTable | Refusal> {
    return this.queue.run(club.code, async () => {
      const listed = await this.deps.store.clubs.tables.listed(club.code);
      const wanted = { name: name ?? unusedName(listed), ...settings, kind: "listed" } as const;
      return refusalIfFull(listed.length) ?? openTableInClub(this.deps, club, wanted);
    });
  }

  invite({ code }: Club): Promise<ClubInvite | Refusal> {
    const { invites } = this.deps.store.clubs;
    const most = CLUB_CAPS.unusedInvites;
    return this.queue.run(code, async () => {
      const full = (await invites.countUnused(code)) >= most;
      return full ? refuseAtClub("too_large", "club_invites_full", { most }) : invites.create(code);
    });
  }

  /** For the table's owner. An invite that is refused for the table's sake can still be used. */
  async addTableByInvite(table: LiveTable, typed: string): Promise<Refusal | undefined> {
    const { clubs } = this.deps.store;
    const invite = await clubs.invites.find(typed);
    const club = invite && (await clubs.find(invite.club_code));
    if (!invite || !club) return refuseAtClub("not_found", "invite_unknown");
    if (invite.spent) return INVITE_SPENT;
    if (invite.expires_at <= Date.now()) return refuseAtClub("not_found", "invite_expired");
    if (club.closed) return CLUB_CLOSED;
    return this.queue.run(club.code, () => addTable(this.deps, club.code, table, invite));
  }

  /** For the table's owner. */
  removeTable(table: LiveTable): Promise<Refusal | undefined> {
    return removeTable(this.deps, table);
  }

  /** Whether the table's in-world leaderboard shows the club's season. */
  async showSeason({ state }: LiveTable, shown: boolean): Promise<Refusal | undefined> {
    if (!state.clubCode) return TABLE_IN_NO_CLUB;
    await this.deps.store.clubs.tables.showSeason(state.code, shown);
  }

  /** Closes the seasons that are due, and syncs the tables that a crash or a failed write left unsynced. */
  async sweep(): Promise<void> {
    const { store, onError } = this.deps;
    await closeDueSeasons(store, Date.now()).catch(onError);
    const unsynced = await store.clubs.tables.unsynced(this.syncedThrough, MOST_SYNCED_AT_ONCE);
    this.syncedThrough = unsynced[MOST_SYNCED_AT_ONCE - 1] ?? "";
    await Promise.all(unsynced.map((code) => syncTable(this.deps, code).catch(onError)));
  }
}

function unusedName(listed: { name: string }[]): string {
  for (let number = listed.length + 1; ; number++) {
    const name = NUMBERED_TABLES.club + number;
    if (listed.every((table) => table.name !== name)) return name;
  }
}
