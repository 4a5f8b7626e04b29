import type { Draft } from "../../game/draft.ts";
import { checkGive } from "../../game/permissions.ts";
import { freeNumbers, picksBySeat } from "../../game/round.ts";
import type { Nonce, Roll, Table } from "../../game/table.ts";
import { checkHaunt, isDuel, mostVotedFor } from "../../game/vendetta.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { withVotes } from "../table-before.ts";
import { nameIn, nextMover } from "./movers.ts";

/** Plays a recorded round of Vendetta up to its roll, and says what is wrong with it, if anything. */
export function checkGifts(draft: Draft, roll: Roll, nonces: Nonce[], replaced: boolean): string | undefined {
  if (isDuel(draft.table) && nonces.length > 0) return "a nonce is credited to a gift that the table made in the duel";
  return (
    playVotes(draft, roll) ??
    playGifts(draft, roll, nonces) ??
    playHaunting(draft, roll, replaced) ??
    checkHolders(draft.table, roll)
  );
}

function playVotes(draft: Draft, { votes = {} }: Roll): string | undefined {
  for (const [ghostId, targetId] of Object.entries(votes)) {
    const refusal = checkHaunt(draft.table, ghostId, targetId);
    if (refusal) return `the vote of ${nameIn(draft.table, ghostId)} breaks the rules ("${explain(refusal).message}")`;
  }
  draft.table = withVotes(draft.table, votes);
}

function playGifts(draft: Draft, roll: Roll, nonces: Nonce[]): string | undefined {
  const gifts = new Map(Object.entries(roll.gifts ?? {}));
  while (draft.table.phase === "picking") {
    const mover = nextMover(draft.table, nonces);
    const name = nameIn(draft.table, mover.playerId);
    const gift = gifts.get(mover.playerId);
    if (!gift) return `the gift of ${name} is missing`;
    const refusal = checkGive(draft.table, mover.playerId, gift);
    if (refusal) return `the gift of ${name} breaks the rules ("${explain(refusal).message}")`;
    draft.add({ type: "gave", ...mover, ...gift });
    gifts.delete(mover.playerId);
  }
  const [outsider] = gifts.keys();
  if (outsider !== undefined) return `${nameIn(draft.table, outsider)} has a gift but was not in this round`;
}

/** A gift that the host replaced afterwards may have freed a lower number than the ghosts took. */
function playHaunting(draft: Draft, { haunting, die }: Roll, replaced: boolean): string | undefined {
  const { table } = draft;
  const hauntedId = mostVotedFor(table) ?? null;
  if (hauntedId !== (haunting?.playerId ?? null)) {
    return `the votes haunt ${nameIn(table, hauntedId)}, but the record says ${nameIn(table, haunting?.playerId ?? null)}`;
  }
  if (!haunting) return undefined;
  const free = freeNumbers(table.seats, die);
  if (!(replaced ? free : free.slice(0, 1)).includes(haunting.number)) {
    return `the lowest free number is ${free[0]}, but the record has the ghosts give ${haunting.number}`;
  }
  draft.add({ type: "haunted", ...haunting });
}

function checkHolders(table: Table, roll: Roll): string | undefined {
  const [real, recorded] = [picksBySeat(table.seats), roll.picks].map(
    (picks) => new Map(Object.entries(picks).map(([id, held]) => [id, held.toSorted((a, b) => a - b).join()])),
  );
  const wrong = [...(real?.keys() ?? []), ...(recorded?.keys() ?? [])].find(
    (id) => real?.get(id) !== recorded?.get(id),
  );
  if (wrong !== undefined) return `the numbers that ${nameIn(table, wrong)} holds are not those that they were given`;
}
