import type { FastifyRequest } from "fastify";
import { isHost, isQueued, seatOf } from "../../game/seats.ts";
import { entrantOf } from "../../nights/night.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { parseCode } from "../../store/random-keys.ts";
import { clientAddressOf } from "../addresses.ts";
import { codeIn, type ServerContext } from "../context.ts";
import { callerOf } from "../identity.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route calls `guessRefusal` itself, because its refusal is not JSON. A hook does so for all others. */
    countsOwnGuesses?: boolean;
  }
}

/** Who belongs at the table, club or night that has this code, if any has. */
type LookUp = (context: ServerContext, code: string) => Promise<((playerId: string) => boolean) | undefined>;

const LOOK_UPS: Record<"table" | "club" | "night", LookUp> = {
  async table({ tables }, code) {
    const state = (await tables.open(code))?.state;
    return state && ((id) => [seatOf, isQueued, isHost].some((holds) => holds(state, id)));
  },
  async club({ store }, code) {
    const club = await store.clubs.find(parseCode(code) ?? "");
    const hostIds = club && (await store.clubs.hostIds(club));
    return hostIds && ((id) => hostIds.includes(id));
  },
  async night(context, code) {
    const state = (await context.nights.open(code))?.state;
    const hosts = state && (await LOOK_UPS.club(context, state.clubCode));
    return hosts && ((id) => hosts(id) || entrantOf(state, id) !== undefined);
  },
};

/**
 * Counts wrong codes, on any route with a `:code`. With no guesses left, a right code is refused just like a wrong one,
 * unless the caller belongs there.
 */
export async function guessRefusal(context: ServerContext, request: FastifyRequest): Promise<Refusal | undefined> {
  const named = codeIn(request);
  if (!named || !context.settings.rateLimit) return undefined;
  const { wrongCodes } = context.limits;
  const address = clientAddressOf(request);
  const lookUp = (): ReturnType<LookUp> => LOOK_UPS[named.kind](context, named.code);
  if (!wrongCodes.isSpent(address)) {
    if (!(await lookUp())) return wrongCodes.take(address);
    // Guesses sent together all pass the first check.
    if (!wrongCodes.isSpent(address)) return undefined;
  }
  const caller = await callerOf(context, request);
  return caller && (await lookUp())?.(caller.id) ? undefined : wrongCodes.refusal;
}
