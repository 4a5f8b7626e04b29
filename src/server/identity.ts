import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import { refuseInWords } from "../protocol/refusal.ts";
import type { MeAtTable } from "../protocol/schemas/players.ts";
import type { ServerContext, Settings } from "./context.ts";
import { Refused, UNAUTHENTICATED } from "./http/refusals.ts";

const COOKIE = "peril_token";
/** A browser may hold one for each table, since each has that table's path. */
const AVATAR_COOKIE = "peril_avatar";
/** The longest that browsers allow. It is renewed whenever a page asks who it is. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type Caller = Required<Profile>;

/** Who is asking. On a route of one table, that table's avatar comes before the browser's ordinary player. */
export async function callerOf(context: ServerContext, request: FastifyRequest): Promise<Caller | undefined> {
  const found = (await holderOf(context, request, AVATAR_COOKIE)) ?? (await holderOf(context, request, COOKIE));
  return found?.player;
}

export async function whoIsAtTable(context: ServerContext, request: FastifyRequest): Promise<MeAtTable> {
  const ordinary = await holderOf(context, request, COOKIE);
  const found = (await holderOf(context, request, AVATAR_COOKIE)) ?? ordinary;
  if (!found?.avatar) return { player: found?.player ?? null };
  return { player: found.player, avatar: { otherwise: ordinary && !ordinary.avatar ? ordinary.player : null } };
}

export async function playerOf(context: ServerContext, request: FastifyRequest): Promise<Caller> {
  const player = await callerOf(context, request);
  if (player) return player;
  const token = bearerOf(request);
  const home = token && (await context.store.players.withToken(token))?.homeTable;
  if (!home) throw new Refused(UNAUTHENTICATED);
  throw new Refused(refuseInWords("unauthenticated", `That token is an avatar's, and works only at table ${home}.`));
}

export function remember(settings: Settings, reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, cookieOptions(settings, reply));
}

export function rememberAvatar(settings: Settings, reply: FastifyReply, token: string, code: string): void {
  reply.setCookie(AVATAR_COOKIE, token, cookieOptions(settings, reply, `api/tables/${code}`));
}

export function forgetAvatar(settings: Settings, reply: FastifyReply, code: string): void {
  reply.clearCookie(AVATAR_COOKIE, cookieOptions(settings, reply, `api/tables/${code}`));
}

export function renewCookie(settings: Settings, reply: FastifyReply): void {
  const token = reply.request.cookies[COOKIE];
  if (token && !bearerOf(reply.request)) remember(settings, reply, token);
}

/** Another site's page may neither act with a player's cookie nor replace it. */
export function refuseForeignWrites(settings: Settings, request: FastifyRequest): void {
  if (request.method === "GET" || request.method === "HEAD" || bearerOf(request)) return;
  if (fromAnotherSite(settings, request)) {
    throw new Refused(
      refuseInWords("forbidden_origin", "Another site cannot act for you. Open the game at its own address."),
    );
  }
}

/** Whom the Bearer token, or else this cookie, stands for. An avatar counts only on the routes of its own table. */
async function holderOf(
  { settings, store }: ServerContext,
  request: FastifyRequest,
  cookie: string,
): Promise<{ player: Caller; avatar: boolean } | undefined> {
  const token = bearerOf(request) ?? (fromAnotherSite(settings, request) ? undefined : request.cookies[cookie]);
  const found = token ? await store.players.withToken(token) : undefined;
  if (!found) return undefined;
  const { homeTable, ...player } = found;
  const { code } = request.params as { code?: string };
  return homeTable === null || homeTable === code?.toUpperCase() ? { player, avatar: homeTable !== null } : undefined;
}

function cookieOptions({ publicUrl }: Settings, reply: FastifyReply, within = ""): CookieSerializeOptions {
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
