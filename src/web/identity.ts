import { type Signal, signal } from "@preact/signals";
import type { Me } from "../protocol/answers.ts";
import { get, post } from "./api.ts";

const RETRY_MS = 2000;

/** Null until the server has answered. */
export const me: Signal<Me | null> = signal(null);

let asked = 0;
let shown = 0;
let naming: Promise<void> | undefined;

export async function refreshMe(): Promise<Me> {
  const turn = ++asked;
  const answer = await get<Me>("api/me");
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
  if (!(await refreshMe()).player) throw new Error("Your seat is kept by a cookie. Allow cookies for this site.");
}
