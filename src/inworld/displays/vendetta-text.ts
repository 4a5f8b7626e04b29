import { isPlaying } from "../../game/table.ts";
import { isDuel, isGhost } from "../../game/vendetta.ts";
import { vendettaDisplays } from "../../messages/en/inworld-vendetta.ts";
import { percentText } from "../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";

// What the displays say of a player in Vendetta. In Classic a player has no risk, gift or vote, so these say nothing.

export function showsAsGhost(view: TableView, player: PlayerView): boolean {
  return player.vote !== undefined && isPlaying(view) && isGhost(player);
}

/** Whom their gift or their vote is for. In the duel nobody chooses, and no vote counts. */
export function targetOf(view: TableView, { gift, vote }: PlayerView): string | undefined {
  return isPlaying(view) && !isDuel({ seats: view.players }) ? (vote ?? gift?.targetId) : undefined;
}

export function riskText({ risk }: PlayerView): string {
  return typeof risk === "number" ? vendettaDisplays.risk({ chance: percentText(risk) }) : "";
}

export function aimText(view: TableView, player: PlayerView, labels: Map<string, string>): string {
  const name = labels.get(targetOf(view, player) ?? "");
  return name ? (player.vote ? vendettaDisplays.haunts : vendettaDisplays.aims)({ name }) : "";
}
