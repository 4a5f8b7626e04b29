import type { seatBadges } from "../../../messages/en/table-display.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";

export type Badge = keyof typeof seatBadges;

/** What each mode needs to draw its part of a player's card. */
export interface CardProps {
  view: TableView;
  player: PlayerView;
  yours: boolean;
  badge: Badge | undefined;
}
