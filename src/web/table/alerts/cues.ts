import { isTurnOf } from "../../../protocol/permissions.ts";
import type { Scene } from "../scene.ts";
import type { Cue } from "./synth.ts";

/** What to play when the scene changes. Scenes, unlike events, wait for the die to land. */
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
  const sameMove =
    view.game === before.view.game && view.round === before.view.round && view.phase === before.view.phase;
  if (isTurnOf(view, youId) && !(sameMove && isTurnOf(before.view, youId))) cues.push("turn");
  return cues;
}
