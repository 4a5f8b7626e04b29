import { MIN_PLAYERS } from "../../game/house-rules.ts";
import { modeOf } from "../../game/modes.ts";
import { unreadyOthers } from "../../game/seats.ts";
import { waitingLines } from "../../messages/en/inworld-displays.ts";
import { listText } from "../../messages/messages.ts";
import type { TableView } from "../../protocol/view.ts";
import { labelsWithin } from "../wire/fit.ts";
import type { DisplayState } from "./display-state.ts";

const MOST_NAMES = 3;

/** Whom the table is waiting for, and who of them has left the region. It counts them if their names do not fit. */
export function waitingText({ view, outOfRegion }: DisplayState, bytes: number): string {
  const { awaited, move } = awaitedIn(view);
  if (view.locked || awaited.length === 0) return "";
  const missing = awaited.filter((id) => outOfRegion.has(id));
  const labels = labelsWithin(view.players, 24);
  const who = (ids: string[], most: number): string =>
    ids.length > most ? waitingLines.players({ count: ids.length }) : listText(ids.map((id) => labels.get(id) ?? ""));
  const naming = (mostAwaited: number, mostMissing: number): string => {
    const line = waitingLines.waiting({ who: who(awaited, mostAwaited), move });
    if (missing.length === 0) return line;
    const all = missing.length === awaited.length;
    return `${line} ${all ? waitingLines.allAbsent() : waitingLines.someAbsent({ who: who(missing, mostMissing) })}`;
  };
  const named = [naming(MOST_NAMES, MOST_NAMES), naming(1, MOST_NAMES)];
  return named.find((text) => Buffer.byteLength(text) <= bytes) ?? naming(0, 0);
}

export function awaitedIn(view: TableView): { awaited: string[]; move: string } {
  const { phase, players, waitingFor, starterId } = view;
  if (phase === "picking") return { awaited: waitingFor, move: modeOf(view).move };
  if (phase !== "lobby" || players.length < MIN_PLAYERS || view.reservedBy) return { awaited: waitingFor, move: phase };
  const unready = unreadyOthers(players, starterId).map(({ id }) => id);
  if (unready.length > 0) return { awaited: unready, move: "ready" };
  return { awaited: starterId ? [starterId] : [], move: "start" };
}
