import type { LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import type { TableView } from "../../protocol/view.ts";
import type { AvatarDetails } from "../../store/identity/avatars.ts";
import type { NightSign } from "../club/night-text.ts";
import type { Vector } from "../wire/orders.ts";

/** All that the object's displays are drawn from. */
export interface DisplayState {
  view: TableView;
  /** A bit for each seat that has already been shown with 0 hearts. */
  shownOut: number;
  /** By player id, for those seated and those on the leaderboard. */
  avatars: Map<string, AvatarDetails>;
  /** The ids of the seated avatars who have left the region. */
  outOfRegion: Set<string>;
  /** The best rows. */
  leaders: LeaderboardRow[];
  /** Set if they are those of the club's season. */
  season?: number | undefined;
  night?: NightSign | undefined;
  /** How many times the furniture's leaderboard has been touched lately. */
  leaderboardPage: number;
  /** With furniture, where each seat's floater stands. Without, floaters follow their avatars. */
  floaterOffsets: Vector[] | undefined;
  /** Protocol 1's texture and displays: link numbers by name. A bare prim and the furniture have neither. */
  atlas: string | null;
  parts: Map<string, number>;
  boardUrl: string;
}
