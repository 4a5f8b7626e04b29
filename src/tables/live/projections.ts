import type { Fact } from "../../game/events.ts";
import type { Removal } from "../../game/removal.ts";
import type { Table } from "../../game/table.ts";
import type { Projection } from "../../store/logs/projections.ts";
import { mentionedBy } from "./mentions.ts";

/** Raise this whenever `Table` changes shape. Tables are then folded again from their logs. */
export const SNAPSHOT_VERSION = 8;
const SNAPSHOT_EVERY = 500;

const MOVES_SEATS = new Set<Fact["type"]>([
  "joined",
  "unseated",
  "queued",
  "unqueued",
  "departed",
  "game_reset",
  "cohost_set",
  "ban_set",
]);

/** What to store beside the facts that led to `table`. `seed` is that of the table's current game. */
export function projectionsFor(table: Table, facts: Fact[], seed: string): Projection[] {
  const before = table.seq - facts.length;
  const projections: Projection[] = [];
  for (const [index, fact] of facts.entries()) projections.push(...projectionsForFact(fact, before + index + 1, seed));
  for (const fact of facts) {
    if (fact.type === "game_ended" && table.clubCode) {
      projections.push({ kind: "club_results", clubCode: table.clubCode, results: fact.results });
    }
  }
  for (const playerId of facts.map(mentionedBy)) if (playerId) projections.push({ kind: "mentioned", playerId });
  if (facts.some(({ type }) => MOVES_SEATS.has(type))) {
    const people = [...table.seats.filter((seat) => !seat.bot && !seat.gone), ...table.queue, ...table.cohosts];
    projections.push({ kind: "seats", playerIds: [...new Set(people.map(({ id }) => id))] });
  }
  const overdue = Math.floor(table.seq / SNAPSHOT_EVERY) > Math.floor(before / SNAPSHOT_EVERY);
  if (overdue || facts.some(({ type }) => type === "lobby_opened" || type === "profile_removed")) {
    projections.push({ kind: "snapshot", version: SNAPSHOT_VERSION, state: JSON.stringify(table) });
  }
  return projections;
}

function projectionsForFact(fact: Fact, seq: number, seed: string): Projection[] {
  switch (fact.type) {
    case "table_opened":
      return [{ kind: "seed", game: 1, seed, commitment: fact.commitment, seq }];
    case "lobby_opened":
      return [{ kind: "seed", game: fact.game, seed, commitment: fact.commitment, seq }];
    case "game_started":
      return [
        { kind: "game_started", game: fact.game, seq },
        ...fact.players
          .filter(({ bot }) => !bot)
          .map(({ id }): Projection => ({ kind: "tied", playerId: id, tie: "played" })),
      ];
    case "table_renamed":
      return [{ kind: "table_renamed", name: fact.name }];
    case "profile_removed":
      return [...projectionsForRemoval(fact), { kind: "rewrite_due", seq }];
    case "ban_set":
      return [{ kind: fact.banned ? "tied" : "untied", playerId: fact.playerId, tie: "banned" }];
    case "game_ended":
      return [
        { kind: "game_ended", game: fact.game, seq },
        { kind: "results", results: fact.results },
      ];
    case "game_reset":
      return fact.seed === null ? [] : [{ kind: "game_ended", game: fact.game, seq }];
    case "leaderboard_changed":
      return fact.how === "wiped" ? [{ kind: "leaderboard_wiped", seq }] : [];
    default:
      return [];
  }
}

function projectionsForRemoval({ playerId, name, tableName }: Removal): Projection[] {
  const projections: Projection[] = [];
  if (name !== undefined) projections.push({ kind: "name_hidden", playerId, name });
  if (tableName !== undefined) projections.push({ kind: "table_renamed", name: tableName });
  return projections;
}
