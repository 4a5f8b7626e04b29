import type { FastifyRequest } from "fastify";
import { isHost, isQueued, seatOf } from "../../game/seats.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { clientAddressOf } from "../addresses.ts";
import { type ServerContext, tableCodeOf } from "../context.ts";
import { callerOf } from "../identity.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route calls `guessRefusal` itself, because its refusal is not JSON. A hook does so for all others. */
    countsOwnGuesses?: boolean;
  }
}

/**
 * Counts wrong table codes, on any route with a `:code`. With no guesses left, a right code is refused just like a
 * wrong one, unless the caller belongs at that table.
 */
export async function guessRefusal(context: ServerContext, request: FastifyRequest): Promise<Refusal | undefined> {
  const code = tableCodeOf(request);
  if (code === undefined || !context.settings.rateLimit) return undefined;
  const { wrongCodes } = context.limits;
  const address = clientAddressOf(request);
  if (!wrongCodes.isSpent(address)) {
    if (!(await context.tables.open(code))) return wrongCodes.take(address);
    // Guesses sent together all pass the first check.
    if (!wrongCodes.isSpent(address)) return undefined;
  }
  const caller = await callerOf(context, request);
  const state = caller && (await context.tables.open(code))?.state;
  const belongs = state && [seatOf, isQueued, isHost].some((holds) => holds(state, caller.id));
  return belongs ? undefined : wrongCodes.refusal;
}
