import { entrantText as text } from "../../messages/en/night.ts";
import { isOver, MOST_ENTRANTS } from "../../nights/night.ts";
import { pointsOf, scoreFor } from "../../nights/points.ts";
import type { NightStanding, NightView } from "../../protocol/schemas/nights.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { isolated, tableLabel } from "../../protocol/text/table-name.ts";
import type { NightTable } from "./progress.ts";
import { remembers } from "./seat-memory.ts";

export function rowOf({ standings }: NightView, playerId: string | null): NightStanding | undefined {
  return standings.find((row) => row.playerId === playerId);
}

/** Where they were last dealt. */
function tableOf({ tables }: NightView, playerId: string | null): NightTable | undefined {
  return tables.find(({ playerIds }) => playerIds.some((id) => id === playerId));
}

/** The table at which they have a seat in a game that is not over, unless they are known to be out of it. */
export function tableToPlayAt(night: NightView, playerId: string | null): NightTable | undefined {
  const table = tableOf(night, playerId);
  const status = rowOf(night, playerId)?.status;
  const gone = status === "withdrawn" || status === "removed";
  return !table || table.result || isOver(night) || gone || remembers("out", table) ? undefined : table;
}

export function mayEnter(night: NightView): boolean {
  return night.takesEntries && night.entrants < MOST_ENTRANTS;
}

/** Where one person stands, and what happens to them next. Empty if there is nothing to say. */
export function situationOf(night: NightView, playerId: string | null): string {
  const row = rowOf(night, playerId);
  if (isOver(night)) return playerId && playerId === night.championId ? text.champion() : "";
  if (!row) return outsiderText(night);
  if (row.status !== "in") return text[row.status]();
  if (night.phase === "open") return text.entered({ name: isolated(playerLabel(row.name)) });
  const table = tableOf(night, playerId);
  if (table && !table.result) {
    return remembers("out", table) ? outText(night) : text.seated({ table: isolated(tableLabel(table.name)) });
  }
  if (night.phase === "final") return table ? text.dealtNext() : text.notInFinal();
  const lastHeat = night.heat === night.heats;
  if (table || night.upNext) return lastHeat ? text.awaitingFinal(night) : text.dealtNext();
  if (night.sittingOut.includes(row.playerId)) return text.sittingOut();
  return lastHeat ? text.noHeatLeft() : text.nextHeat();
}

export function outText({ phase }: NightView): string {
  return phase === "final" ? text.outOfFinal() : text.out();
}

function outsiderText(night: NightView): string {
  if (night.entrants >= MOST_ENTRANTS) return text.full({ most: MOST_ENTRANTS });
  if (!night.takesEntries) return text.closed();
  return night.phase === "open" ? "" : text.late();
}

/** What the last heat gave them, once their game is over. */
export function gainOf(night: NightView, playerId: string | null): string {
  const result = tableOf(night, playerId)?.result;
  if (!result || !playerId || night.phase !== "heat") return "";
  const points = pointsOf(scoreFor(playerId, result));
  if (result.placings.length === 0) return text.reset({ points });
  return result.winnerId === playerId ? text.won({ points }) : text.scored({ points });
}

/** Their place and points, once anyone has any. */
export function standingOf(night: NightView, playerId: string | null): string {
  const row = rowOf(night, playerId);
  if (!row || !hasPoints(night)) return "";
  return text[night.phase === "heat" ? "standing" : "finishedHeats"]({ ...row, count: night.entrants });
}

/** The standings are best first, so the first row says. */
export function hasPoints({ standings }: NightView): boolean {
  return (standings[0]?.points ?? 0) > 0;
}
