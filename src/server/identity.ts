import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import { avatarRefusals } from "../messages/en/inworld-clubs.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { refusalsFrom } from "../protocol/refusal.ts";
import { COOKIE_DAYS } from "../protocol/retention.ts";
import type { MeAtTable } from "../protocol/schemas/players.ts";
import type { Bearer } from "../store/identity/players.ts";
import { issuerOf } from "../store/identity/sign-in-links.ts";
import { parseCode } from "../store/random-keys.ts";
import { BANNED_FROM_SERVER } from "../tables/moderation-refusals.ts";
import { codeIn, type ServerContext, type Settings, tableCodeOf } from "./context.ts";
import { Refused, refuse, UNAUTHENTICATED } from "./http/refusals.ts";

/** Every port of a host shares its cookies, so each server also keeps a copy under this name and its port. */
const PLAYER_COOKIE = "peril_token";
const MOST_PLAYER_COOKIES = 5;
/** A browser may hold one for each table, since each has that table's path, and one named for each club. */
const AVATAR_COOKIE = "peril_avatar";
const COOKIE_SECONDS = COOKIE_DAYS * 24 * 60 * 60;

export type Caller = Required<Profile>;

interface Identity {
  player: Caller;
  avatar: boolean;
  homeClub: string | null;
  banned: boolean;
  token: string;
}

/** Who is asking. On a route of a table, a club or a night, an avatar who belongs there comes before the browser's ordinary player. */
export async function callerOf(context: ServerContext, request: FastifyRequest): Promise<Caller | undefined> {
  const found = await identityOf(context, request);
  return found?.banned && !readsOrDeletesOwnData(request) ? undefined : found?.player;
}

export async function whoIsAtTable(context: ServerContext, request: FastifyRequest): Promise<MeAtTable> {
  const ordinary = await identityFrom(context, request, PLAYER_COOKIE);
  const found = (await avatarFrom(context, request)) ?? ordinary;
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
  const found = token ? await context.store.players.withToken(token) : undefined;
  if (found?.homeTable) return refuse("unauthenticated", "avatar_at_other_table", { table: found.homeTable });
  if (!token || !found?.homeClub || !(await isIssuerInClub(context, token, found.homeClub))) return UNAUTHENTICATED;
  return refusalsFrom(avatarRefusals)("unauthenticated", "avatar_outside_club", { club: found.homeClub });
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

/** The club's tables and nights share no path but the API's. */
export function setClubAvatarCookie(settings: Settings, reply: FastifyReply, token: string, clubCode: string): void {
  reply.setCookie(clubCookie(clubCode), token, cookieOptions(settings, reply, "api"));
}

/** Those that could count on the request's route. */
export async function clearAvatarCookies(context: ServerContext, reply: FastifyReply): Promise<void> {
  const { settings } = context;
  const [code, clubCode] = [tableCodeOf(reply.request)?.toUpperCase(), await clubOf(context, reply.request)];
  if (code) reply.clearCookie(AVATAR_COOKIE, cookieOptions(settings, reply, `api/tables/${code}`));
  if (clubCode) reply.clearCookie(clubCookie(clubCode), cookieOptions(settings, reply, "api"));
}

/** A browser that was signed in before its table joined a club has a cookie for that table alone. */
export async function widenAvatarCookie(context: ServerContext, reply: FastifyReply): Promise<void> {
  const { request } = reply;
  const held = request.cookies[AVATAR_COOKIE];
  const found = held && !bearerOf(request) ? await avatarFrom(context, request) : undefined;
  if (!found?.homeClub) return;
  const ofTable = cookieOptions(context.settings, reply, `api/tables/${tableCodeOf(request)?.toUpperCase()}`);
  reply.clearCookie(AVATAR_COOKIE, ofTable);
  setClubAvatarCookie(context.settings, reply, found.token, found.homeClub);
}

/** An object may give out any of its club's avatars, so what it gave out counts only while its table is the club's. */
export async function isIssuerInClub({ store }: ServerContext, secret: string, clubCode: string): Promise<boolean> {
  const issuer = issuerOf(secret);
  return issuer === undefined || (await store.avatars.clubOf("table", issuer)) === clubCode;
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
  return (await avatarFrom(context, request)) ?? identityFrom(context, request, PLAYER_COOKIE);
}

/** A player whom the operator has banned may still see and erase what is theirs. Everywhere else they are nobody. */
function readsOrDeletesOwnData({ method, routeOptions }: FastifyRequest): boolean {
  return (method === "GET" || method === "DELETE") && /\/me(\/|$)/.test(routeOptions.url ?? "");
}

async function avatarFrom(context: ServerContext, request: FastifyRequest): Promise<Identity | undefined> {
  const hasClubCookie = Object.keys(request.cookies).some((name) => name.startsWith(clubCookie("")));
  const clubCode = hasClubCookie ? await clubOf(context, request) : null;
  const ofClub = clubCode ? await identityFrom(context, request, clubCookie(clubCode)) : undefined;
  return ofClub ?? identityFrom(context, request, AVATAR_COOKIE);
}

/** Whom the Bearer token, or else this cookie, stands for. */
async function identityFrom(
  context: ServerContext,
  request: FastifyRequest,
  cookie: string,
): Promise<Identity | undefined> {
  for (const token of tokensIn(context.settings, request, cookie)) {
    const found = await context.store.players.withToken(token);
    if (!found) continue;
    const { id, name, picture, homeTable, homeClub = null, bannedAt } = found;
    const avatar = homeTable !== null || homeClub !== null;
    if (avatar && !(await isAtHome(context, request, found, token))) return undefined;
    return { player: { id, name, picture }, avatar, homeClub, banned: bannedAt !== null, token };
  }
  return undefined;
}

/** An avatar counts only on the routes of its own table, or of its club and that club's tables and nights. */
async function isAtHome(
  context: ServerContext,
  request: FastifyRequest,
  { homeTable, homeClub }: Bearer,
  token: string,
): Promise<boolean> {
  if (!homeClub) return homeTable === tableCodeOf(request)?.toUpperCase();
  return homeClub === (await clubOf(context, request)) && isIssuerInClub(context, token, homeClub);
}

/** The club that the request's path names, or that its table or night belongs to. */
async function clubOf({ store }: ServerContext, request: FastifyRequest): Promise<string | null> {
  const named = codeIn(request);
  const code = named && parseCode(named.code);
  if (!named || !code) return null;
  return named.kind === "club" ? code : store.avatars.clubOf(named.kind, code);
}

function clubCookie(clubCode: string): string {
  return `${AVATAR_COOKIE}_${clubCode}`;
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
