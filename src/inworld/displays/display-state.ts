import type { LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import type { TableView } from "../../protocol/view.ts";

/** All that the object's displays are drawn from. */
export interface DisplayState {
  view: TableView;
  /** A bit for each seat that has already been shown with 0 hearts. */
  shownOut: number;
  /** Avatar keys by player id. */
  avatars: Map<string, string>;
  /** The best rows. */
  leaders: LeaderboardRow[];
  atlas: string | null;
  parts: Map<string, number>;
  boardUrl: string;
}
