import type { Roll, StatusKind } from "../../game/table.ts";
import type { TableView } from "../../protocol/view.ts";
import { onFaces, type Painting, picture } from "./faces.ts";
import { PARTS } from "./parts.ts";
import { FRONT, PANEL } from "./wall-shape.ts";

const LOBBY_DIE = 20;

export function paintStatus(view: TableView): Painting[] {
  const roll = shownRoll(view);
  const die = picture({ kind: "die", sides: roll?.die ?? view.die ?? LOBBY_DIE, value: roll?.value ?? null });
  const status = picture({ kind: "status", status: view.locked ? "locked" : statusKindOf(view) });
  return [onFaces(PARTS.die, [FRONT, die]), onFaces(PARTS.status, [PANEL, status])];
}

export function showsNoWinner({ status, lastGame }: TableView): boolean {
  return status.kind === "victory" && !lastGame?.winnerId;
}

/** Whose art to show. There is no crown when nobody won. */
export function statusKindOf(view: TableView): StatusKind {
  return showsNoWinner(view) ? "elimination" : view.status.kind;
}

/** The die lies as it fell while its outcome is shown, and until it is changed for another or is due to be rolled. */
export function shownRoll({ phase, status, die, lastRoll, lastGame }: TableView): Roll | null {
  if (phase === "lobby" || (phase === "finished" && lastGame?.byDefault)) return null;
  const isOutcome = status.kind !== "title" && status.kind !== "peril_selected";
  return isOutcome || (phase !== "rolling" && lastRoll?.die === die) || phase === "finished" ? lastRoll : null;
}
