import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { whyNot } from "../../../protocol/permissions.ts";
import type { TableClient } from "../../live/table-client.ts";

export interface Rematch {
  /** The number of the game that the player has asked for. */
  requestedGame: ReadonlySignal<number | null>;
  request(game: number): void;
  close(): void;
}

/** Carries out a request for a rematch: ready once the lobby opens and, for the starter, start once the others are. */
export function createRematch(
  table: Pick<TableClient, "view" | "youId">,
  act: { ready(): void; start(): void },
): Rematch {
  const requestedGame = signal<number | null>(null);
  let progress: "requested" | "readying" | "ready" = "requested";

  const close = effect(() => {
    const view = table.view.value;
    if (requestedGame.value === null) progress = "requested";
    if (requestedGame.value === null || !view || view.game < requestedGame.value) return;
    const you = view.players.find(({ id }) => id === table.youId.value);
    // A change of house rules makes everyone unready, and they must agree to it again.
    if (view.phase !== "lobby" || view.game > requestedGame.value || !you || (progress === "ready" && !you.ready)) {
      requestedGame.value = null;
    } else if (!you.ready) {
      if (progress === "requested") untracked(act.ready);
      progress = "readying";
    } else {
      const starter = you.id === view.starterId;
      const refusal = whyNot(view, you.id, { type: "start" });
      progress = "ready";
      if (starter && (refusal?.reason === "not_ready" || refusal?.reason === "locked")) return;
      requestedGame.value = null;
      if (starter && !refusal) untracked(act.start);
    }
  });

  function request(game: number): void {
    requestedGame.value = game;
  }
  return { requestedGame, request, close };
}
