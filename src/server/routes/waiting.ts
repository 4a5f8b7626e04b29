import type { FastifyReply, FastifyRequest } from "fastify";
import { isHost, seatOf } from "../../game/seats.ts";
import type { Person } from "../../game/table.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { OpenConnection } from "../../tables/live/connections.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import type { ServerContext } from "../context.ts";
import { callerOf } from "../identity.ts";

export const MAX_WAIT_SECONDS = 25;
/** A reaction ends a wait only after this long, so that a burst of them shares one answer. */
const GATHER_REACTIONS_MS = 150;

interface Wait {
  after: number;
  wait: number;
  reactionsSince?: number | undefined;
}

/** Those whom a game may be waiting for hear of a change ahead of the crowd. */
export function hearsFirst({ state }: LiveTable, player: Person | undefined): boolean {
  return player !== undefined && (seatOf(state, player.id) !== undefined || isHost(state, player.id));
}

export function signInCheck(
  context: ServerContext,
  request: FastifyRequest,
  player: Person | undefined,
): OpenConnection["isSignedIn"] {
  return async () => (await callerOf(context, request))?.id === player?.id;
}

/**
 * Resolves when the table passes `after`, a wanted reaction comes, time is up, the caller hangs up or the server stops.
 * It gives a refusal if the caller was disconnected.
 */
export function waitForNews(
  context: ServerContext,
  table: LiveTable,
  player: Person | undefined,
  { after, wait, reactionsSince }: Wait,
  reply: FastifyReply,
): Promise<Refusal | undefined> {
  const { closing } = context;
  const { subscribers } = table;
  return new Promise((resolve) => {
    let gathering: NodeJS.Timeout | undefined;
    const end = (refusal?: Refusal): void => {
      clearTimeout(timer);
      clearTimeout(gathering);
      for (const unsubscribe of subscriptions) unsubscribe();
      subscribers.connections.delete(connection);
      closing.removeEventListener("abort", finish);
      resolve(refusal);
    };
    const finish = (): void => end();
    const finishInTurn = (): void => (hearsFirst(table, player) ? finish() : subscribers.fanOut.add(finish));
    const gather = (): void => {
      gathering ??= setTimeout(finishInTurn, GATHER_REACTIONS_MS);
    };
    const timer = setTimeout(finishInTurn, closing.aborted ? 0 : Math.min(wait, MAX_WAIT_SECONDS) * 1000);
    const subscriptions = [subscribers.subscribe(() => table.state.seq > after && finishInTurn())];
    if (reactionsSince !== undefined) {
      subscriptions.push(subscribers.reactions.subscribe(gather));
      if (subscribers.reactions.between(reactionsSince, Date.now() + 1).length > 0) gather();
    }
    const connection = { playerId: player?.id, isSignedIn: signInCheck(context, reply.request, player), end };
    subscribers.connections.add(connection);
    closing.addEventListener("abort", finish);
    reply.raw.once("close", finish);
  });
}
