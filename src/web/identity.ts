import { type Signal, signal } from "@preact/signals";
import type { Me, MeAtTable } from "../protocol/schemas/players.ts";
import { get, post } from "./api.ts";
import { routeAt } from "./routes.ts";

const RETRY_MS = 2000;
const NO_COOKIES = "Your seat is kept by a cookie. Allow cookies for this site.";

/** Who this page acts as. Null until the server has answered. A table's page is not told of other `tables`. */
export const me: Signal<(Me & MeAtTable) | null> = signal(null);

let asked = 0;
let shown = 0;
let naming: Promise<void> | undefined;

/** At a table, a browser may be that table's avatar and not its ordinary player. */
export function mePath(): string {
  const route = routeAt(location.href, document.baseURI);
  return route.page === "table" ? mePathAt(route.code) : "api/me";
}

function mePathAt(code: string): string {
  return `api/tables/${encodeURIComponent(code)}/me`;
}

export async function refreshMe(): Promise<Me> {
  const turn = ++asked;
  const answer = { tables: [], ...(await get<MeAtTable>(mePath())) };
  // A slow answer from before the name was given must not undo it.
  if (turn > shown) {
    shown = turn;
    me.value = answer;
  }
  return answer;
}

/** Keeps `me` current: a name may be given, or a table joined, in another tab. */
export function watchIdentity(): void {
  const load = (): void => {
    refreshMe().catch(() => me.value ?? setTimeout(load, RETRY_MS));
  };
  load();
  document.addEventListener("visibilitychange", () => document.hidden || refreshMe().catch(() => {}));
}

/** Makes this browser a player, unless another tap or another tab already has. */
export function takeName(name: string): Promise<void> {
  // Locks are absent on plain http. There the check in `register` leaves a gap of one round trip.
  naming ??= (navigator.locks?.request("peril-name", () => register(name)) ?? register(name)).finally(() => {
    naming = undefined;
  });
  return naming;
}

async function register(name: string): Promise<void> {
  if ((await refreshMe()).player) return;
  await post("api/players", { name });
  await checkCookieKept();
}

export async function checkCookieKept(): Promise<void> {
  if (!(await refreshMe()).player) throw new Error(NO_COOKIES);
}

export async function checkAvatarKept(code: string): Promise<void> {
  if (!(await get<MeAtTable>(mePathAt(code))).avatar) throw new Error(NO_COOKIES);
}
