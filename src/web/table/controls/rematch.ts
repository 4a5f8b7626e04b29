import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Command } from "../../../game/commands.ts";
import { type HouseRules, sameRules } from "../../../game/house-rules.ts";
import { whyNot } from "../../../protocol/permissions.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { randomToken } from "../../random.ts";
import { storedSignal } from "../../storage.ts";

export interface Rematch {
  /** The number of the game that the player has asked for. */
  requestedGame: ReadonlySignal<number | null>;
  request(game: number): void;
  close(): void;
}

interface Request {
  code: string;
  game: number;
  /** What they agreed to. After a change of rules they must agree again. */
  rules: HouseRules;
  wasReady: boolean;
}

/** Carries out a request for a rematch: ready once the lobby opens and, for the starter, start once the others are. */
export function createRematch(table: Pick<TableClient, "view" | "youId" | "send">): Rematch {
  const request = storedSignal<Request | null>("peril-rematch", null, "sessionStorage");
  const sending = signal(false);

  async function send(command: Command, sentAt: TableView): Promise<void> {
    sending.value = true;
    const refusal = await table.send(command);
    batch(() => {
      // If the table has changed, that may explain the refusal, so look again. Otherwise give the button back.
      if (refusal && table.view.peek()?.seq === sentAt.seq) request.value = null;
      sending.value = false;
    });
  }

  const close = effect(() => {
    const [view, asked] = [table.view.value, request.value];
    if (!view || !asked || sending.value) return;
    const step = nextStep(view, table.youId.value, asked);
    if (step === "forget") request.value = null;
    else if (step === "note_ready") request.value = { ...asked, wasReady: true };
    else if (step !== "wait") untracked(() => send({ ...step, game: asked.game }, view));
  });

  return {
    requestedGame: computed(() => request.value?.game ?? null),
    request(game) {
      const view = table.view.peek();
      if (view) request.value = { code: view.code, game, rules: view.rules, wasReady: false };
    },
    close,
  };
}

function nextStep(view: TableView, youId: string | null, asked: Request): Command | "wait" | "note_ready" | "forget" {
  const you = view.players.find(({ id, gone }) => id === youId && !gone);
  if (!you || view.code !== asked.code || !sameRules(view.rules, asked.rules)) return "forget";
  if (view.game < asked.game) return "wait";
  if (view.game > asked.game || view.phase !== "lobby" || (asked.wasReady && !you.ready)) return "forget";
  if (you.ready && you.id !== view.starterId) return "forget";
  if (you.ready && !asked.wasReady) return "note_ready";

  const command: Command = you.ready ? { type: "start", nonce: randomToken() } : { type: "ready", ready: true };
  const reason = whyNot(view, youId, command)?.reason;
  // Those whom the queue has just seated are not ready, so the start waits for them too.
  if (reason === "locked" || reason === "not_ready") return "wait";
  return reason ? "forget" : command;
}
