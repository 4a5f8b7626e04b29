import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { COOKIE_DAYS } from "../protocol/retention.ts";
import type { MeAtTable } from "../protocol/schemas/players.ts";
import { BANNED_FROM_SERVER } from "../tables/moderation-refusals.ts";
import { type ServerContext, type Settings, tableCodeOf } from "./context.ts";
import { Refused, refuse, UNAUTHENTICATED } from "./http/refusals.ts";

/** Every port of a host shares its cookies, so each server also keeps a copy under this name and its port. */
const PLAYER_COOKIE = "peril_token";
const MOST_PLAYER_COOKIES = 5;
/** A browser may hold one for each table, since each has that table's path. */
const AVATAR_COOKIE = "peril_avatar";
const COOKIE_SECONDS = COOKIE_DAYS * 24 * 60 * 60;

export type Caller = Required<Profile>;

interface Identity {
  player: Caller;
  avatar: boolean;
  banned: boolean;
  token: string;
}

/** Who is asking. On a route of one table, that table's avatar comes before the browser's ordinary player. */
export async function callerOf(context: ServerContext, request: FastifyRequest): Promise<Caller | undefined> {
  const found = await identityOf(context, request);
  return found?.banned && !readsOrDeletesOwnData(request) ? undefined : found?.player;
}

export async function whoIsAtTable(context: ServerContext, request: FastifyRequest): Promise<MeAtTable> {
  const ordinary = await identityFrom(context, request, PLAYER_COOKIE);
  const found = (await identityFrom(context, request, AVATAR_COOKIE)) ?? ordinary;
  if (!found?.avatar) return { player: found?.player ?? null };
  return { player: found.player, avatar: { otherwise: ordinary && !ordinary.avatar ? ordinary.player : null } };
}

/** The caller, or a 401. */
export async function playerOf(context: ServerContext, request: FastifyRequest): Promise<Caller> {
  const player = await callerOf(context, request);
  if (player) return player;
  throw new Refused(await whyNoPlayer(context, request));
}

/** For a request that `callerOf` has found to be nobody's. */
export async function whyNoPlayer(context: ServerContext, request: FastifyRequest): Promise<Refusal> {
  if ((await identityOf(context, request))?.banned) return BANNED_FROM_SERVER;
  const token = bearerOf(request);
  const home = token && (await context.store.players.withToken(token))?.homeTable;
  return home ? refuse("unauthenticated", "avatar_at_other_table", { table: home }) : UNAUTHENTICATED;
}

/** A plain cookie whose token is unknown here is left alone: it may be all that another server's player has. */
export async function setPlayerCookie(context: ServerContext, reply: FastifyReply, token: string): Promise<void> {
  const { settings, store } = context;
  const options = cookieOptions(settings, reply);
  const held = reply.request.cookies[PLAYER_COOKIE];
  if (!held || held === token || (await store.players.withToken(held))) reply.setCookie(PLAYER_COOKIE, token, options);
  reply.setCookie(portCookie(settings, reply.request), token, options);
}

/** The tokens that a request offers and this server knows. A browser may hold several, one for each port. */
export async function knownTokens({ settings, store }: ServerContext, request: FastifyRequest): Promise<string[]> {
  const offered = tokensIn(settings, request, PLAYER_COOKIE);
  const players = await Promise.all(offered.map((token) => store.players.withToken(token)));
  return offered.filter((_, index) => players[index]);
}

/** Clears only the cookies that hold these tokens, since the rest may belong to another server on this host. */
export function clearPlayerCookies(settings: Settings, reply: FastifyReply, tokens: string[]): void {
  for (const [name, token = ""] of Object.entries(reply.request.cookies)) {
    if (name.startsWith(PLAYER_COOKIE) && tokens.includes(token))
      reply.clearCookie(name, cookieOptions(settings, reply));
  }
}

export function setAvatarCookie(settings: Settings, reply: FastifyReply, token: string, code: string): void {
  reply.setCookie(AVATAR_COOKIE, token, cookieOptions(settings, reply, `api/tables/${code}`));
}

export function clearAvatarCookie(settings: Settings, reply: FastifyReply, code: string): void {
  reply.clearCookie(AVATAR_COOKIE, cookieOptions(settings, reply, `api/tables/${code}`));
}

export async function renewPlayerCookie(context: ServerContext, reply: FastifyReply): Promise<void> {
  const found = !bearerOf(reply.request) && (await identityFrom(context, reply.request, PLAYER_COOKIE));
  if (found) await setPlayerCookie(context, reply, found.token);
}

/** Another site's page may neither act with a player's cookie nor replace it. */
export function refuseCrossSiteWrites(settings: Settings, request: FastifyRequest): void {
  if (request.method === "GET" || request.method === "HEAD" || bearerOf(request)) return;
  if (fromAnotherSite(settings, request)) throw new Refused(refuse("forbidden_origin", "other_site"));
}

async function identityOf(context: ServerContext, request: FastifyRequest): Promise<Identity | undefined> {
  return (await identityFrom(context, request, AVATAR_COOKIE)) ?? identityFrom(context, request, PLAYER_COOKIE);
}

/** A player whom the operator has banned may still see and erase what is theirs. Everywhere else they are nobody. */
function readsOrDeletesOwnData({ method, routeOptions }: FastifyRequest): boolean {
  return (method === "GET" || method === "DELETE") && /\/me(\/|$)/.test(routeOptions.url ?? "");
}

/** Whom the Bearer token, or else this cookie, stands for. An avatar counts only on the routes of its own table. */
async function identityFrom(
  { settings, store }: ServerContext,
  request: FastifyRequest,
  cookie: string,
): Promise<Identity | undefined> {
  for (const token of tokensIn(settings, request, cookie)) {
    const found = await store.players.withToken(token);
    if (!found) continue;
    const { id, name, picture, homeTable, bannedAt } = found;
    const avatar = homeTable !== null;
    if (avatar && homeTable !== tableCodeOf(request)?.toUpperCase()) return undefined;
    return { player: { id, name, picture }, avatar, banned: bannedAt !== null, token };
  }
  return undefined;
}

/** In the order to try them. Other ports' cookies come last, for a server that has moved. */
export function tokensIn(settings: Settings, request: FastifyRequest, cookie: string): string[] {
  const bearer = bearerOf(request);
  if (bearer) return [bearer];
  if (fromAnotherSite(settings, request)) return [];
  const copies = Object.keys(request.cookies).filter((name) => name.startsWith(`${cookie}_`));
  const names = cookie === PLAYER_COOKIE ? [cookie, portCookie(settings, request), ...copies] : [cookie];
  return [...new Set(names.flatMap((name) => request.cookies[name] || []))].slice(0, MOST_PLAYER_COOKIES);
}

/** The port is the one in the browser's address bar, since two containers may both listen on the same. */
function portCookie({ publicUrl }: Settings, request: FastifyRequest): string {
  return `${PLAYER_COOKIE}_${request.port || publicUrl?.port || "default"}`;
}

export function cookieOptions({ publicUrl }: Settings, reply: FastifyReply, within = ""): CookieSerializeOptions {
  return {
    httpOnly: true,
    sameSite: "lax",
    secure: publicUrl?.protocol === "https:" || reply.request.protocol === "https",
    path: (publicUrl?.pathname ?? "/") + within,
    maxAge: COOKIE_SECONDS,
  };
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
