import type { Fact, TableEvent } from "../game/events.ts";
import { picksBySeat, withNonce } from "../game/round.ts";
import type { Outcome } from "../game/table.ts";
import type { Patch } from "./patch.ts";
import type { PlayerView, TableView } from "./view.ts";

/** Picks and rolls are nearly all of the traffic, so they travel short, naming seats by index. */
export type Move =
  | ["pick", seat: number, numbers: number[], nonce: string]
  | ["roll", seat: number, value: number, outcome: Outcome, lives: number, perilSeat: number, nonce: string];

/** The events that end at `seq`, and what else changed in the view. Only the first event may be a move. */
export type Update = [seq: number, now: number, events: (Fact | Move)[], patch: Patch];

/** Null if the update does not follow on from the view, in which case ask for a fresh one. */
export function applyUpdate(view: TableView, update: Update): { view: TableView; events: TableEvent[] } | null {
  const [seq, now, items, patch] = update;
  if (view.seq + items.length !== seq) return null;
  const facts = items.map((item) => (Array.isArray(item) ? factOf(view, item) : item));
  const { nonces, players, lastRoll } = Array.isArray(items[0]) && facts[0] ? impliedBy(facts[0], view) : view;
  return {
    view: { ...view, seq, now, nonces, lastRoll, ...patch, players: patchedPlayers(players, patch.players) },
    events: facts.map((fact, index) => ({ seq: view.seq + index + 1, at: now, ...fact })),
  };
}

function patchedPlayers(players: PlayerView[], patch: Patch["players"]): PlayerView[] {
  if (Array.isArray(patch)) return patch;
  return patch ? players.map((player, seat) => (patch[seat] ? { ...player, ...patch[seat] } : player)) : players;
}

export function factOf(view: TableView, move: Move): Fact {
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

/** What a move's own details make of the view, which spares the patch from repeating them. */
export function impliedBy(fact: Fact, view: TableView): Pick<TableView, "nonces" | "players" | "lastRoll"> {
  if (fact.type !== "picked" && fact.type !== "rolled") return view;
  const { players, lastRoll } = view;
  const nonces = withNonce(view.nonces, fact);
  if (fact.type === "picked") {
    const { playerId, numbers: picks } = fact;
    return { nonces, players: players.map((seat) => (seat.id === playerId ? { ...seat, picks } : seat)), lastRoll };
  }
  const { round, die, playerId: perilId, value, outcome } = fact;
  return { nonces, players, lastRoll: { round, die, perilId, picks: picksBySeat(players), nonces, value, outcome } };
}
