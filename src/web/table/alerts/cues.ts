import type { Outcome } from "../../../game/table.ts";
import type { TableView } from "../../../protocol/view.ts";
import { isLockedOut } from "../controls/standing.ts";
import type { Scene } from "../scene.ts";

export type Cue = "turn" | "warning" | "roll" | Outcome | "elimination" | "victory";

/** Names the move that this player can make now, or null if they have none. */
export function dueMoveKey(view: TableView, playerId: string | null): string | null {
  const due = view.waitingFor.some((id) => id === playerId) && !isLockedOut(view, playerId);
  return due ? `${view.game} ${view.round} ${view.phase}` : null;
}

/** What to play as one scene gives way to the next. Scenes, unlike events, wait for the die to land. */
export function cuesBetween(before: Scene, { view, tumbling }: Scene, youId: string | null): Cue[] {
  if (tumbling) return before.tumbling ? [] : ["roll"];
  const cues: Cue[] = [];
  const { lastRoll, players } = view;
  if (view.game === before.view.game) {
    const fell = players.some(({ id, out }) => out && before.view.players.some((seat) => seat.id === id && !seat.out));
    if (view.phase === "finished") {
      if (before.view.phase !== "finished") cues.push(view.lastGame?.winnerId ? "victory" : "elimination");
    } else if (fell) cues.push("elimination");
    else if (lastRoll && lastRoll.round !== before.view.lastRoll?.round) cues.push(lastRoll.outcome);
  }
  const turn = dueMoveKey(view, youId);
  if (turn && turn !== dueMoveKey(before.view, youId)) cues.push("turn");
  return cues;
}
