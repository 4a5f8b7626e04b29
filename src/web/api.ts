import type { RefusalCode } from "../game/refusal.ts";
import { currentLanguage } from "../messages/current-language.ts";
import { shellMessages } from "../messages/en/shell.ts";
import type { Refusal } from "../protocol/refusal.ts";

// Without a limit, a network that drops silently would leave a button busy for minutes.
const TIMEOUT_MS = 10_000;

/** A refusal from the server, or `unavailable` if none could be had. Its message is fit to show a player. */
export class ApiError extends Error {
  readonly code: RefusalCode;
  readonly reason: string;
  readonly params: Refusal["params"];

  constructor({ code, reason, params, message }: Refusal) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}

/** The server could not be reached or cannot answer for now, so a later try may work. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof ApiError && error.code === "unavailable";
}

/** It gives up after `limit` milliseconds, or when that signal aborts. */
export function get<T>(path: string, limit?: number | AbortSignal): Promise<T> {
  return request(path, { cache: "no-store" }, limit);
}

export function post<T>(path: string, body: object): Promise<T> {
  return send("POST", path, body);
}

/** A blob goes as it is, and any other body as JSON. */
export function send<T>(method: "POST" | "PUT" | "PATCH" | "DELETE", path: string, body?: object): Promise<T> {
  if (body === undefined || body instanceof Blob) return request(path, { method, body: body ?? null });
  return request(path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

async function request<T>(path: string, init: RequestInit, limit: number | AbortSignal = TIMEOUT_MS): Promise<T> {
  let refusal: Refusal | undefined;
  try {
    const signal = typeof limit === "number" ? AbortSignal.timeout(limit) : limit;
    const headers = { ...init.headers, "accept-language": currentLanguage() };
    const response = await fetch(path, { ...init, headers, signal });
    const answer = await response.json();
    if (response.ok) return answer;
    refusal = answer.error;
  } catch {
    // No network, or a proxy's error page: to a player they are the same.
  }
  if (refusal?.message) throw new ApiError(refusal);
  throw new ApiError({
    code: "unavailable",
    reason: "unreachable",
    params: {},
    message: shellMessages.unreachable(),
  });
}
