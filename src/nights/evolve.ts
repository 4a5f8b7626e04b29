import type { NightEvent, NightFact, NightFactOf } from "./events.ts";
import { type Entrant, entrantOf, type Night } from "./night.ts";
import { AVERAGE_SCORE, scoreFor } from "./points.ts";

export function plannedNight({ code, clubCode, plan, missedWeeks }: NightFactOf<"planned">): Night {
  return {
    code,
    clubCode,
    seq: 1,
    plan,
    missedWeeks,
    phase: "open",
    heat: 0,
    paused: false,
    entrants: [],
    deals: 0,
    deal: null,
    tables: [],
    sittingOut: [],
    reserved: [],
    dealAt: plan.startsAt,
    draw: null,
    championId: null,
    cancelledFor: null,
    endedAt: null,
    nextCode: null,
  };
}

/** Folds a log, from its start or from a night that it continues. */
export function replayNight(events: NightEvent[], from?: Night): Night {
  if (from) return events.reduce((night, { fact, at }) => evolveNight(night, fact, at), from);
  const [first, ...rest] = events;
  if (first?.fact.type !== "planned") throw new Error("A night's log must begin with its plan.");
  return replayNight(rest, plannedNight(first.fact));
}

export function evolveNight(night: Night, fact: NightFact, at: number): Night {
  return { ...night, ...changesOf(night, fact, at), seq: night.seq + 1 };
}

function changesOf(night: Night, fact: NightFact, at: number): Partial<Night> {
  switch (fact.type) {
    case "planned":
      return {};
    case "entered": {
      const { playerId: id, avatar } = fact;
      if (entrantOf(night, id)) return updateEntrants(night, [id], () => ({ status: "in", timeouts: 0 }));
      const entrant: Entrant = { id, avatar, status: "in", timeouts: 0, score: 0, heatsWon: 0, dealt: false };
      return { entrants: [...night.entrants, entrant] };
    }
    case "withdrew":
      if (entrantOf(night, fact.playerId)?.dealt) {
        return updateEntrants(night, [fact.playerId], () => ({ status: "withdrawn" }));
      }
      return { entrants: night.entrants.filter(({ id }) => id !== fact.playerId) };
    case "removed":
      return updateEntrants(night, [fact.playerId], () => ({ status: "removed" }));
    case "timeouts_counted":
      return updateEntrants(night, Object.keys(fact.timeouts), ({ id }) => ({ timeouts: fact.timeouts[id] ?? 0 }));
    case "pause_set":
      return { paused: fact.paused };
    case "repeating_stopped":
      return { plan: { ...night.plan, weekly: false } };
    case "deal_due":
      return { dealAt: fact.at };
    case "drawn":
      return { draw: fact.order };
    case "dealt":
      return afterDeal(night, fact);
    case "seated":
      return afterSeating(night, fact);
    case "game_over":
      return afterGame(night, fact);
    case "tables_released":
      return { reserved: night.reserved.filter((code) => !fact.codes.includes(code)) };
    case "finished":
      return { ...endingAt(at), phase: "finished", championId: fact.championId };
    case "cancelled":
      return { ...endingAt(at), phase: "cancelled", cancelledFor: fact.reason, tables: [], sittingOut: [] };
    case "next_planned":
      return { nextCode: fact.code };
  }
}

function afterDeal(night: Night, { deal }: NightFactOf<"dealt">): Partial<Night> {
  const playerIds = [...deal.tables.flatMap((table) => table.playerIds), ...deal.sittingOut];
  const reserved = [...new Set([...night.reserved, ...deal.tables.map(({ code }) => code)])];
  return {
    ...updateEntrants(night, playerIds, () => ({ dealt: true })),
    deal,
    deals: deal.number,
    dealAt: null,
    reserved,
  };
}

/** The phase and heat change only now, so nobody is sent to a table that is not ready for them. */
function afterSeating(night: Night, { games }: NightFactOf<"seated">): Partial<Night> {
  if (!night.deal) return {};
  const { phase, heat, tables, sittingOut } = night.deal;
  return {
    ...updateEntrants(night, sittingOut, ({ score }) => ({ score: score + AVERAGE_SCORE })),
    phase,
    heat,
    sittingOut,
    deal: null,
    tables: tables.map((table, index) => ({ ...table, game: games[index] ?? 0, result: null })),
  };
}

function afterGame(night: Night, { tableCode, result }: NightFactOf<"game_over">): Partial<Night> {
  const scoring = night.phase === "heat" ? night.tables.find(({ code }) => code === tableCode)?.playerIds : [];
  return {
    ...updateEntrants(night, scoring ?? [], ({ id, score, heatsWon }) => ({
      score: score + scoreFor(id, result),
      heatsWon: heatsWon + Number(id === result.winnerId),
    })),
    tables: night.tables.map((table) => (table.code === tableCode ? { ...table, result } : table)),
  };
}

function endingAt(endedAt: number): Partial<Night> {
  return { endedAt, deal: null, dealAt: null, paused: false };
}

function updateEntrants(
  { entrants }: Night,
  playerIds: string[],
  change: (entrant: Entrant) => Partial<Entrant>,
): Pick<Night, "entrants"> {
  const ids = new Set(playerIds);
  return { entrants: entrants.map((entrant) => (ids.has(entrant.id) ? { ...entrant, ...change(entrant) } : entrant)) };
}
