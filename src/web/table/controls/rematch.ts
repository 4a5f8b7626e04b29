import { effect, type Signal, signal, untracked } from "@preact/signals";
import { MIN_PLAYERS } from "../../../game/house-rules.ts";
import { unreadyOthers } from "../../../game/seats.ts";
import type { TableClient } from "../../live/table-client.ts";

export interface Rematch {
  /** The number of the game that the player has asked for. */
  requestedGame: Signal<number | null>;
  close(): void;
}

/** Carries out a wish for a rematch: ready once the lobby opens and, for the starter, start once the others are. */
export function createRematch(
  table: Pick<TableClient, "view" | "youId">,
  act: { ready(): void; start(): void },
): Rematch {
  const requestedGame = signal<number | null>(null);
  let progress: "wished" | "asked" | "ready" = "wished";

  const close = effect(() => {
    const view = table.view.value;
    if (requestedGame.value === null) progress = "wished";
    if (requestedGame.value === null || !view || view.game < requestedGame.value) return;
    const you = view.players.find(({ id }) => id === table.youId.value);
    // A change of house rules makes everyone unready, and they must agree to it afresh.
    if (view.phase !== "lobby" || view.game > requestedGame.value || !you || (progress === "ready" && !you.ready)) {
      requestedGame.value = null;
    } else if (!you.ready) {
      if (progress === "wished") untracked(act.ready);
      progress = "asked";
    } else if (you.id !== view.starterId || view.players.length < MIN_PLAYERS) {
      requestedGame.value = null;
    } else if (unreadyOthers(view.players, you.id).length === 0) {
      requestedGame.value = null;
      untracked(act.start);
    } else progress = "ready";
  });
  return { requestedGame, close };
}
