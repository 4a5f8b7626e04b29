import type { Draft } from "./draft.ts";
import type { HouseRules } from "./house-rules.ts";
import { freeNumbers, type MoveOptions, pickAtRandom } from "./round.ts";
import type { Seat } from "./table.ts";
import { chooseTarget } from "./targets.ts";
import { give, giveInDuel, isDuel, isGhost } from "./vendetta.ts";

/** What the table does by itself in each mode. It is apart from modes.ts so that no page carries it. */
interface AutoMoves {
  onRoundOpened(draft: Draft): void;
  /** For a bot, or for a player who ran out of time. */
  choose(draft: Draft, seat: Seat, options: MoveOptions): void;
}

export const AUTO_MOVES: Record<HouseRules["mode"], AutoMoves> = {
  classic: {
    onRoundOpened() {},
    choose(draft, { id: playerId }, options) {
      const { seats, round } = draft.table;
      const free = freeNumbers(seats, round?.die ?? 0);
      const numbers = pickAtRandom(free, round?.picksEach ?? 0, () => draft.dice.random());
      draft.add({ type: "picked", playerId, numbers, ...options });
    },
  },
  vendetta: {
    onRoundOpened: (draft) => (isDuel(draft.table) ? giveInDuel(draft) : voteForBots(draft)),
    choose(draft, seat, options) {
      const targetId = chooseTarget("gift", draft.table, seat, () => draft.dice.random());
      if (targetId) give(draft, seat.id, targetId, options);
    },
  },
};

function voteForBots(draft: Draft): void {
  const { table } = draft;
  for (const ghost of table.seats.filter((seat) => seat.bot && isGhost(seat))) {
    const targetId = chooseTarget("vote", table, ghost, () => draft.dice.random());
    if (targetId && targetId !== ghost.vote) draft.add({ type: "voted", playerId: ghost.id, targetId });
  }
}
