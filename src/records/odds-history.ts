import type { TableEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { modeOf } from "../game/modes.ts";
import { oddsOf } from "../game/odds.ts";
import type { OddsHistory } from "../protocol/schemas/past-games.ts";
import { tableBefore } from "./table-before.ts";

type Cause = OddsHistory["points"][number]["cause"];

const CAUSES: Partial<Record<TableEvent["type"], Cause>> = {
  game_started: "start",
  rolled: "roll",
  departed: "departure",
};

/** How the odds moved in one game, given its events from its start to its end. */
export function oddsHistoryOf(events: TableEvent[]): OddsHistory {
  const start = events[0];
  if (start?.type !== "game_started") throw new Error("A game's events must begin with its start.");
  if (!modeOf(start).hasOdds) return { points: [] };
  let table = tableBefore({ number: start.game, rules: start.rules, players: start.players, commitment: "" });
  const points: OddsHistory["points"] = [];
  let afterRolls = 0;
  let pending: Cause[] = [];
  for (const [index, event] of events.entries()) {
    table = evolve(table, event, event.at);
    const cause = CAUSES[event.type];
    if (!cause) continue;
    if (cause === "roll") afterRolls++;
    pending.push(cause);
    // Players who time out together share one point, or the last of them would show as certain to win.
    if (timedOut(event) && timedOut(events[index + 1])) continue;
    const odds = (oddsOf(table) ?? []).map((chance) => Number(chance.toFixed(6)));
    points.push(...pending.map((cause) => ({ afterRolls, cause, odds })));
    pending = [];
  }
  return { points };
}

function timedOut(event: TableEvent | undefined): boolean {
  return event?.type === "departed" && event.reason === "timed_out";
}
