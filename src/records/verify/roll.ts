import type { Draft } from "../../game/draft.ts";
import { checkPick } from "../../game/permissions.ts";
import { pick, roll as rollDie } from "../../game/play.ts";
import { dieFor, roundTheTable } from "../../game/round.ts";
import { living } from "../../game/seats.ts";
import type { Nonce, Outcome, Roll, Table } from "../../game/table.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { checkGifts } from "./gifts.ts";
import { nameIn, nextMover } from "./movers.ts";

const OUTCOMES: Record<Outcome, string> = {
  plot_twist: "a Plot Twist",
  direct_hit: "a Direct Hit",
  no_shield: "No Shield",
};

/** Plays one recorded round on the draft, and says what is wrong with it, if anything. `replaced` is whether a host changed any numbers. */
export function checkRoll(draft: Draft, roll: Roll, replaced: boolean): string | undefined {
  const die = dieFor(living(draft.table).length);
  draft.add({ type: "round_opened", round: roll.round, die });
  const { table } = draft;
  if (roll.perilId !== table.perilId) {
    return `${nameIn(table, table.perilId)} was in peril, but the record says ${nameIn(table, roll.perilId)}`;
  }
  if (roll.die !== die) return `the survivors play on a d${die}, but the record says d${roll.die}`;

  // The roller may give one nonce with their picks and another, the round's last, with the roll.
  const rollNonce = roll.nonces.at(-1)?.playerId === roll.perilId ? roll.nonces.at(-1) : undefined;
  const pickNonces = rollNonce ? roll.nonces.slice(0, -1) : roll.nonces;
  const problem = checkNonceSenders(table, roll.nonces) ?? checkNonceOrder(table, pickNonces);
  if (problem) return problem;
  const refused =
    table.rules.mode === "vendetta"
      ? checkGifts(draft, roll, pickNonces, replaced)
      : checkPicks(draft, roll, pickNonces);
  if (refused) return refused;

  rollDie(draft, rollNonce ? { nonce: rollNonce.nonce } : {});
  const real = draft.table.lastRoll;
  if (!real) throw new Error("The rules did not roll the die.");
  if (real.value !== roll.value) return `the seed and nonces give ${real.value}, but the record says ${roll.value}`;
  if (real.outcome !== roll.outcome) {
    return `${real.value} is ${OUTCOMES[real.outcome]}, but the record says ${OUTCOMES[roll.outcome]}`;
  }
}

function checkNonceSenders(table: Table, nonces: Nonce[]): string | undefined {
  for (const { playerId } of nonces) {
    const seat = living(table).find(({ id }) => id === playerId);
    if (!seat) return `a nonce is credited to ${nameIn(table, playerId)}, who was not in this round`;
    if (seat.bot) return `a nonce is credited to ${seat.name}, who is a bot`;
  }
}

function checkNonceOrder(table: Table, pickNonces: Nonce[]): string | undefined {
  const senders = pickNonces.map(({ playerId }) => playerId);
  const repeated = senders.find((id, index) => senders.indexOf(id) !== index);
  if (repeated) return `${nameIn(table, repeated)} is credited with more nonces than they could have given`;
  if (table.rules.picking === "together") return undefined;
  const inTurn = roundTheTable(table.seats, table.perilId).filter(({ id }) => senders.includes(id));
  if (inTurn.some(({ id }, index) => id !== senders[index])) return "the nonces are not in the order of the turns";
}

/** A record has only the final picks, so those that a host replaced are played as the player's own. */
function checkPicks(draft: Draft, roll: Roll, pickNonces: Nonce[]): string | undefined {
  if (roll.gifts || roll.votes || roll.haunting) return "it has gifts or ghosts, which Classic does not";
  const picks = new Map(Object.entries(roll.picks));
  while (draft.table.phase === "picking") {
    const { playerId, ...nonce } = nextMover(draft.table, pickNonces);
    const numbers = picks.get(playerId) ?? [];
    const refusal = checkPick(draft.table, playerId, numbers);
    if (refusal) return `the picks of ${nameIn(draft.table, playerId)} break the rules ("${explain(refusal).message}")`;
    pick(draft, playerId, numbers, nonce);
    picks.delete(playerId);
  }
  const [outsider] = picks.keys();
  if (outsider !== undefined) return `${nameIn(draft.table, outsider)} has picks but was not in this round`;
}
