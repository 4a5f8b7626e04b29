import type { TableEvent } from "../../game/events.ts";
import type { Person } from "../../game/table.ts";
import type { LeaderboardPage } from "../../protocol/schemas/leaderboards.ts";
import type { TableView } from "../../protocol/view.ts";
import { get } from "../api.ts";
import { useFetched } from "./use-fetched.ts";

const RECENT_EVENTS = 500;

/** People who have been at this table and hold no seat now, the latest visitors first. */
export function useAbsentees(view: TableView): { people: Person[]; error?: string } {
  const seated = view.players.filter(({ gone }) => !gone);
  const { answer = [], error } = useFetched(
    async () => (await Promise.all([recentVisitors(view), rankedPlayers(view.code)])).flat(),
    `${view.leaderboardSeq} ${seated.map(({ id }) => id)}`,
  );
  const listed = new Set([view.ownerId, ...[...seated, ...view.cohosts, ...view.banned].map(({ id }) => id)]);
  const people = new Map(answer.filter(({ id }) => !listed.has(id)).map((person) => [person.id, person]));
  return { people: [...people.values()], error };
}

/** Someone who was kicked, or who left before a game ended, is on no leaderboard. */
async function recentVisitors({ code, seq }: TableView): Promise<Person[]> {
  const after = Math.max(0, seq - RECENT_EVENTS);
  const { events } = await get<{ events: TableEvent[] }>(`api/tables/${code}/events?after=${after}`);
  return events
    .flatMap((event) => (event.type === "joined" && !event.bot ? [{ id: event.playerId, name: event.name }] : []))
    .reverse();
}

async function rankedPlayers(code: string): Promise<Person[]> {
  const people: Person[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: LeaderboardPage = await get(`api/tables/${code}/leaderboard?limit=1000&offset=${offset}`);
    for (const row of page.rows) if (!row.imported) people.push({ id: row.playerId, name: row.name });
    offset = page.next;
  }
  return people;
}
