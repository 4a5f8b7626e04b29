import type { Fact } from "../game/events.ts";
import { diff } from "./patch.ts";
import { factOf, impliedBy, type Move, type Update } from "./update.ts";
import type { TableView } from "./view.ts";

/** What the server sends. It is apart from `applyUpdate` so that no page carries it. */
export function updateBetween(before: TableView, after: TableView, facts: Fact[]): Update {
  const [first] = facts;
  const move = first && moveOf(before, first);
  if (!move) return [after.seq, after.now, facts, diff(before, after)];
  const { nonces, players, lastRoll } = impliedBy(factOf(before, move), before);
  const events = facts.map((fact) => (fact === first ? move : fact));
  return [after.seq, after.now, events, diff({ ...before, nonces, players, lastRoll }, after)];
}

function moveOf(view: TableView, fact: Fact): Move | undefined {
  const seat = (id: string | null): number => view.players.findIndex((player) => player.id === id);
  if ("auto" in fact || "giverId" in fact || "haunted" in fact) return undefined;
  if (fact.type === "picked") return ["pick", seat(fact.playerId), fact.numbers, fact.nonce ?? ""];
  if (fact.type !== "rolled") return undefined;
  return ["roll", seat(fact.playerId), fact.value, fact.outcome, fact.lives, seat(fact.perilId), fact.nonce ?? ""];
}
