import { finished } from "node:stream";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { RefusalCode } from "../../game/refusal.ts";
import { serverRefusals } from "../../messages/en/server-refusals.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { reworded } from "../../protocol/text/reworded.ts";
import { askedLanguage } from "../languages.ts";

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

/** As much as the documented nginx configuration lets through. */
const MOST_BYTES_DRAINED = 2 * 2 ** 20;

export const refuse = refusalsFrom(serverRefusals);

export const NO_SUCH_ADDRESS = refuse("not_found", "no_such_address");
export const NO_SUCH_TABLE = refuse("not_found", "no_such_table");
export const UNAUTHENTICATED = refuse("unauthenticated", "no_identity");
export const NOT_JSON = refuse("invalid", "not_json");
export const UNAVAILABLE = refuse("unavailable", "cannot_save");

export function tooLarge(bytes: number): Refusal {
  const limit = bytes >= 2 ** 20 ? { size: bytes / 2 ** 20, unit: "MB" } : { size: bytes / 1024, unit: "KB" };
  return refuse("too_large", "body_too_large", limit);
}

/** Thrown by a route to answer with a refusal. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function throwIfRefused(refusal: Refusal | undefined): void {
  if (refusal) throw new Refused(refusal);
}

export function unlessRefused<Result extends object>(result: Result | Refusal): Result {
  if ("code" in result && "reason" in result) throw new Refused(result);
  return result;
}

/** Every failure leaves in the one shape that the API promises. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalFor(error, request);
  if (refusal === UNAVAILABLE) request.log.error({ err: error }, "A request failed");
  if (refusal.code === "rate_limited" || refusal.code === "unavailable") reply.header("retry-after", "1");
  // Node has let go of a connection that asked for an upgrade, so no time-out would ever close it.
  if (request.headers.upgrade) reply.header("connection", "close").raw.once("finish", () => request.socket.destroy());
  const language = askedLanguage(request);
  reply.code(STATUS[refusal.code] ?? 409).header("content-language", language);
  const send = (): unknown => reply.send({ error: reworded(refusal, language) });
  // A proxy that is still sending the body when the connection closes answers 502 in place of this refusal.
  const worthDraining = error.statusCode === 413 && Number(request.headers["content-length"]) <= MOST_BYTES_DRAINED;
  if (worthDraining) finished(request.raw.resume(), send);
  else send();
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error.statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (error.statusCode === 404) return NO_SUCH_ADDRESS;
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return refuse("invalid", "unreadable_request", { detail: error.message });
  }
  return UNAVAILABLE;
}
