import type { HouseRules } from "./house-rules.ts";
import { picksEachFor } from "./round.ts";
import type { PublicSeat, Roll, Table } from "./table.ts";
import { giftSizeFor, vendettaIn } from "./vendetta.ts";

/** Where the shared rules depend on the way of playing. What the table does by itself is in auto-moves.ts. */
interface Mode {
  /** The command by which a player chooses in each round. */
  move: "pick" | "give";
  /** Whether a position alone fixes the chances to win. */
  hasOdds: boolean;
  picksEach(perilLives: number): number;
  /** The numbers that a player has chosen in this round, whoever holds them. */
  chosenBy(seat: PublicSeat): number[];
  rollDetails(table: Table): Partial<Roll>;
}

const MODES: Record<HouseRules["mode"], Mode> = {
  classic: {
    move: "pick",
    hasOdds: true,
    picksEach: picksEachFor,
    chosenBy: ({ picks }) => picks,
    rollDetails: () => ({}),
  },
  vendetta: {
    move: "give",
    hasOdds: false,
    picksEach: giftSizeFor,
    chosenBy: ({ gift }) => gift?.numbers ?? [],
    rollDetails: vendettaIn,
  },
};

export function modeOf({ rules }: { rules: HouseRules }): Mode {
  return MODES[rules.mode];
}
