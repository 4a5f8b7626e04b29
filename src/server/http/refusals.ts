import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { RefusalCode } from "../../game/refusal.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { refuseInWords } from "../../protocol/refusal.ts";

/** Any refusal not listed here conflicts with the state of the game: 409. */
const STATUS: Partial<Record<RefusalCode, number>> = {
  invalid: 400,
  wrong_count: 400,
  out_of_range: 400,
  unauthenticated: 401,
  forbidden_origin: 403,
  not_owner: 403,
  not_starter: 403,
  locked: 403,
  banned: 403,
  not_found: 404,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
};

export const NOTHING_THERE = refuseInWords("not_found", "There is nothing at that address.");
export const NO_SUCH_TABLE = refuseInWords("not_found", "There is no table with that code. Check it and try again.");
export const UNAUTHENTICATED = refuseInWords(
  "unauthenticated",
  "Give your name first, so the table knows who you are.",
);
export const NOT_JSON = refuseInWords("invalid", "That could not be read: send it as JSON.");
export const UNAVAILABLE = refuseInWords(
  "unavailable",
  "The server cannot save anything just now. Try again in a moment.",
);

export function tooLarge(limit: number): Refusal {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MB` : `${limit / 1024} KB`;
  return refuseInWords("too_large", `That is too large to send. The limit is ${size}.`);
}

/** Thrown by a route to answer with a refusal. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Every failure leaves in the one shape that the API promises. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalFor(error, request);
  if (refusal === UNAVAILABLE) request.log.error({ err: error }, "A request failed");
  if (refusal.code === "rate_limited" || refusal.code === "unavailable") reply.header("retry-after", "1");
  // Node has let go of a connection that asked for an upgrade, so no time-out would ever close it.
  if (request.headers.upgrade) reply.header("connection", "close").raw.once("finish", () => request.socket.destroy());
  reply.code(STATUS[refusal.code] ?? 409).send({ error: refusal });
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error.statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (error.statusCode === 404) return NOTHING_THERE;
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return refuseInWords("invalid", `That request could not be read. ${error.message}`);
  }
  return UNAVAILABLE;
}
