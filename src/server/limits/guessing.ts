import type { FastifyRequest } from "fastify";
import { isHost, seatOf } from "../../game/seats.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { addressOf } from "../client-address.ts";
import type { App, ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { callerOf } from "../identity.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route takes a table code and calls `guessRefusal` itself, because its refusal is not JSON. */
    countsOwnGuesses?: boolean;
  }
}

/** Counts wrong table codes on every route that has one in its path, and wrong sign-in links. */
export function throttleGuessing(app: App, context: ServerContext): void {
  app.addHook("onRequest", async (request) => {
    const refusal = request.routeOptions.config.countsOwnGuesses ? undefined : await guessRefusal(context, request);
    if (refusal) throw new Refused(refusal);
  });

  const { wrongLinks } = context.limits;
  const takesLink = (request: FastifyRequest): boolean => request.routeOptions.url?.startsWith("/api/links/") ?? false;
  app.addHook("preHandler", async (request) => {
    if (takesLink(request) && wrongLinks.isSpent(addressOf(request))) throw new Refused(wrongLinks.refusal);
  });
  app.addHook("onError", async (request, _reply, error) => {
    if (takesLink(request) && error instanceof Refused && error.refusal.code === "not_found") {
      wrongLinks.take(addressOf(request));
    }
  });
}

/** With no guesses left, a right code is refused just like a wrong one, unless the caller belongs at that table. */
export async function guessRefusal(context: ServerContext, request: FastifyRequest): Promise<Refusal | undefined> {
  const { code } = request.params as { code?: string };
  if (code === undefined || !context.settings.rateLimit) return undefined;
  const { wrongCodes } = context.limits;
  const address = addressOf(request);
  if (!wrongCodes.isSpent(address)) {
    if (!(await context.tables.open(code))) return wrongCodes.take(address);
    // Guesses sent together all pass the first check.
    if (!wrongCodes.isSpent(address)) return undefined;
  }
  const caller = await callerOf(context, request);
  const state = caller && (await context.tables.open(code))?.state;
  return caller && state && (seatOf(state, caller.id) || isHost(state, caller.id)) ? undefined : wrongCodes.refusal;
}
