import type { HouseRules } from "./house-rules.ts";
import { modeOf } from "./modes.ts";
import { roundTheTable } from "./round.ts";
import type { PublicSeat, PublicTable } from "./table.ts";

/** Who must pick, give or roll. */
export function waitingFor(table: PublicTable): string[] {
  if (table.phase === "rolling" && table.perilId !== null) return [table.perilId];
  if (table.phase !== "picking") return [];
  const inTurn = roundTheTable(table.seats, table.perilId).filter((seat) => isYetToChoose(table, seat));
  return (table.rules.picking === "together" ? inTurn : inTurn.slice(0, 1)).map((seat) => seat.id);
}

export function isYetToChoose(table: { rules: HouseRules }, seat: PublicSeat): boolean {
  return seat.lives > 0 && modeOf(table).chosenBy(seat).length === 0;
}
