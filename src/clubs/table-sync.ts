import type { Membership } from "../store/club/club-tables.ts";
import type { Projection } from "../store/logs/projections.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { joinAvatarsToClub, releaseAvatarsFromClub } from "./avatars.ts";
import type { ClubDeps } from "./club-deps.ts";
import { type ClubLists, copyLists } from "./club-lists.ts";

/** One to change the table and one to find it right, with room for a change in between. The sweep does any more. */
const MOST_PASSES = 4;

/**
 * Brings a table into line with its club, or takes from it what a club that it has left had set. It may be run twice,
 * on two servers at once, or stop anywhere: the table counts as synced only once a pass has found nothing to change.
 */
export async function syncTable(deps: ClubDeps, code: string): Promise<void> {
  const { store, tables } = deps;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // Read before the table and the lists, so that whatever changes either of them afterwards leaves it unsynced.
    const memberships = await store.clubs.tables.memberships(code);
    if (memberships.length === 0) return;
    const table = await tables.openEvenIfClosed(code);
    if (!table) return store.clubs.tables.forget(code);
    for (const { clubCode } of memberships.filter(({ left }) => left)) {
      // First, so that the club's lists are not handed over with its avatars.
      await copyListsTo(store, table, []);
      await releaseAvatarsFromClub(deps, table, clubCode);
    }
    if (table.state.clubCode) await joinAvatarsToClub(deps, table, table.state.clubCode);
    if (!(await copyListsTo(store, table, memberships))) return;
  }
}

/** Syncs them all, and only then throws if any failed. */
export async function syncTables(deps: ClubDeps, codes: string[]): Promise<void> {
  const results = await Promise.allSettled(codes.map((code) => syncTable(deps, code)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** True if that changed the table. Otherwise it marks these memberships as synced. */
async function copyListsTo(store: Store, table: LiveTable, memberships: Membership[]): Promise<boolean> {
  let changed = false;
  await table.amend(async (draft) => {
    copyLists(draft, await listsOf(store, draft.table.clubCode));
    changed = draft.facts.length > 0;
    // What was just read may be out of date by the time that it is stored, so a change is itself to be checked.
    return memberships.map(({ clubCode, changes }): Projection => {
      return changed ? { kind: "club_changed", clubCode } : { kind: "club_synced", clubCode, changes };
    });
  });
  return changed;
}

async function listsOf({ clubs }: Store, clubCode: string | null): Promise<ClubLists> {
  const club = clubCode && (await clubs.find(clubCode));
  if (!club) return { hosts: [], bans: [] };
  const [owner, cohosts, bans] = await Promise.all([
    clubs.people.ableToHost(club.ownerId),
    clubs.people.cohosts(club.code),
    clubs.people.bans(club.code),
  ]);
  return { hosts: owner ? [owner, ...cohosts] : cohosts, bans };
}
