import type { Fact, TableEvent } from "../game/events.ts";
import { picksBySeat, withNonce } from "../game/round.ts";
import type { Outcome } from "../game/table.ts";
import { diff, type Patch, patched } from "./patch.ts";
import type { TableView } from "./view.ts";

/** Picks and rolls are nearly all of the traffic, so they travel short, naming seats by index. */
type Move =
  | ["pick", seat: number, numbers: number[], nonce: string]
  | ["roll", seat: number, value: number, outcome: Outcome, lives: number, perilSeat: number, nonce: string];

/** The events that end at `seq`, and what else changed in the view. Only the first event may be a move. */
export type Update = [seq: number, now: number, events: (Fact | Move)[], patch: Patch];

export function updateBetween(before: TableView, after: TableView, facts: Fact[]): Update {
  const move = facts[0] && moveOf(before, facts[0]);
  if (!move) return [after.seq, after.now, facts, diff(before, after)];
  const expected = noted(before, factOf(before, move));
  return [after.seq, after.now, [move, ...facts.slice(1)], diff(expected, after)];
}

/** Null if the update does not follow on from the view, in which case ask for a fresh one. */
export function applyUpdate(view: TableView, update: Update): { view: TableView; events: TableEvent[] } | null {
  const [seq, now, items, patch] = update;
  if (view.seq + items.length !== seq) return null;
  const facts = items.map((item) => (Array.isArray(item) ? factOf(view, item) : item));
  const expected = Array.isArray(items[0]) && facts[0] ? noted(view, facts[0]) : view;
  return {
    view: { ...patched(expected, patch), seq, now },
    events: facts.map((fact, index) => ({ ...fact, seq: view.seq + index + 1, at: now })),
  };
}

function moveOf(view: TableView, fact: Fact): Move | undefined {
  const seat = (id: string | null): number => view.players.findIndex((player) => player.id === id);
  if ("auto" in fact) return undefined;
  if (fact.type === "picked") return ["pick", seat(fact.playerId), fact.numbers, fact.nonce ?? ""];
  if (fact.type !== "rolled") return undefined;
  return ["roll", seat(fact.playerId), fact.value, fact.outcome, fact.lives, seat(fact.perilId), fact.nonce ?? ""];
}

function factOf(view: TableView, move: Move): Fact {
  const playerId = view.players[move[1]]?.id ?? "";
  if (move[0] === "pick") {
    const [, , numbers, nonce] = move;
    return { type: "picked", playerId, numbers, ...(nonce && { nonce }) };
  }
  const [, , value, outcome, lives, perilSeat, nonce] = move;
  const perilId = view.players[perilSeat]?.id ?? null;
  const { round, die } = view;
  return { type: "rolled", playerId, round, die: die ?? 0, value, outcome, lives, perilId, ...(nonce && { nonce }) };
}

/** Copies a move's own details into the view, which spares the patch from repeating them. */
function noted(view: TableView, fact: Fact): TableView {
  if (fact.type !== "picked" && fact.type !== "rolled") return view;
  const nonces = withNonce(view.nonces, fact);
  if (fact.type === "picked") {
    const players = view.players.map((seat) => (seat.id === fact.playerId ? { ...seat, picks: fact.numbers } : seat));
    return { ...view, nonces, players };
  }
  const { round, die, playerId: perilId, value, outcome } = fact;
  const lastRoll = { round, die, perilId, picks: picksBySeat(view.players), nonces, value, outcome };
  return { ...view, nonces, lastRoll };
}
