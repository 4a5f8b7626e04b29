import { type Signal, signal } from "@preact/signals";
import { shellMessages } from "../messages/en/shell.ts";
import type { Me, MeAtTable } from "../protocol/schemas/players.ts";
import { get, post } from "./api.ts";
import { routeAt } from "./routes.ts";

const RETRY_MS = 2000;

/** Who this page acts as. Null until the server has answered. A table's page is not told of other `tables`. */
export const me: Signal<(Me & MeAtTable) | null> = signal(null);

let requestsSent = 0;
let newestAnswered = 0;
let registering: Promise<void> | undefined;

/** At a table, a club or a night, a browser may be an avatar and not its ordinary player. */
export function mePath(): string {
  const route = routeAt(location.href, document.baseURI);
  const atOne = route.page === "table" || route.page === "club" || route.page === "night";
  return atOne ? mePathAt(route.code, route.page) : "api/me";
}

function mePathAt(code: string, place = "table"): string {
  return `api/${place}s/${encodeURIComponent(code)}/me`;
}

export async function refreshMe(): Promise<Me> {
  const request = ++requestsSent;
  const answer = { tables: [], ...(await get<MeAtTable>(mePath())) };
  // A slow answer from before the name was given must not undo it.
  if (request > newestAnswered) {
    newestAnswered = request;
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

/** Makes this browser a player with the name in the field, unless another tap or another tab already has. */
export async function registerFrom(field: HTMLInputElement | null): Promise<void> {
  try {
    const name = field?.value.trim();
    if (!name) throw new Error(shellMessages.nameMissing());
    registering ??= registerAlone(name).finally(() => {
      registering = undefined;
    });
    await registering;
  } catch (error) {
    field?.focus();
    throw error;
  }
}

/** Locks are absent on plain http. There the check in `register` leaves a gap of one round trip. */
async function registerAlone(name: string): Promise<void> {
  try {
    await (navigator.locks?.request("peril-name", () => register(name)) ?? register(name));
  } catch (error) {
    // A browser that blocks all cookies refuses locks too.
    throw error instanceof DOMException && error.name === "SecurityError"
      ? new Error(shellMessages.noCookies())
      : error;
  }
}

async function register(name: string): Promise<void> {
  if ((await refreshMe()).player) return;
  await post("api/players", { name });
  await checkCookieKept();
}

export async function checkCookieKept(): Promise<void> {
  if (!(await refreshMe()).player) throw new Error(shellMessages.noCookies());
}

export async function checkAvatarKept(code: string): Promise<void> {
  if (!(await get<MeAtTable>(mePathAt(code))).avatar) throw new Error(shellMessages.noCookies());
}
