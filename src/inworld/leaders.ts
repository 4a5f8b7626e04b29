import type { LeaderboardRow } from "../protocol/schemas/leaderboards.ts";
import type { Store } from "../store/store.ts";
import type { ClubState } from "./club/club-state.ts";

const LEADERS_SHOWN = 50;

/** The best rows of the table's leaderboard, or of its club's season if its owner chose that. */
export async function leadersFor(store: Store, code: string, club: ClubState | undefined): Promise<LeaderboardRow[]> {
  const page =
    club?.season === undefined
      ? store.leaderboards.page(code, 0, LEADERS_SHOWN)
      : store.clubs.standings.page(club.code, club.season, 0, LEADERS_SHOWN);
  return (await page).rows;
}
