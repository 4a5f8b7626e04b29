import type { FastifyReply, FastifyRequest } from "fastify";
import { refuse } from "../game/refusal.ts";
import type { Profile } from "../game/table.ts";
import { Refused, UNAUTHENTICATED } from "./refusals.ts";
import type { Settings, Venue } from "./venue.ts";

const COOKIE = "peril_token";
/** The longest that browsers allow. It is renewed whenever a page asks who it is. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function tokenOf(settings: Settings, request: FastifyRequest): string | undefined {
  return bearerOf(request) ?? (fromAnotherSite(settings, request) ? undefined : request.cookies[COOKIE]);
}

export async function callerOf(venue: Venue, request: FastifyRequest): Promise<Required<Profile> | undefined> {
  const token = tokenOf(venue.settings, request);
  return token ? venue.store.players.withToken(token) : undefined;
}

export async function playerOf(venue: Venue, request: FastifyRequest): Promise<Required<Profile>> {
  const player = await callerOf(venue, request);
  if (!player) throw new Refused(UNAUTHENTICATED);
  return player;
}

export function remember(settings: Settings, reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, {
    httpOnly: true,
    sameSite: "lax",
    secure: settings.publicUrl?.protocol === "https:" || reply.request.protocol === "https",
    path: settings.publicUrl?.pathname ?? "/",
    maxAge: COOKIE_SECONDS,
  });
}

export function renewCookie(settings: Settings, reply: FastifyReply): void {
  const token = reply.request.cookies[COOKIE];
  if (token && !bearerOf(reply.request)) remember(settings, reply, token);
}

/** Another site's page may neither act with a player's cookie nor replace it. */
export function refuseForeignWrites(settings: Settings, request: FastifyRequest): void {
  if (request.method === "GET" || request.method === "HEAD" || bearerOf(request)) return;
  if (fromAnotherSite(settings, request)) {
    throw new Refused(refuse("forbidden_origin", "Another site cannot act for you. Open the game at its own address."));
  }
}

function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** SameSite is not enough: to a browser, another port or subdomain of this host is the same site. */
function fromAnotherSite({ publicUrl }: Settings, request: FastifyRequest): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (site === "same-origin") return false;
  if (site === "cross-site" || site === "same-site") return true;
  if (origin === undefined || origin === publicUrl?.origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== request.host;
}
