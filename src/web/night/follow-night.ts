import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { NightCommand } from "../../nights/commands.ts";
import { isOver } from "../../nights/night.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { ApiError, get, post } from "../api.ts";
import { me } from "../identity.ts";

const WAIT_SECONDS = 25;
/** Between requests, since a whole room may share one address and its limits. */
const PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 5000;
const ANSWER_MS = 8000;

/** One night, as signals that a page can draw. */
export interface NightClient {
  view: ReadonlySignal<NightView | null>;
  /** Why there is no such night to follow. */
  missing: ReadonlySignal<ApiError | null>;
  /** Why the last request failed, until one succeeds. */
  trouble: ReadonlySignal<ApiError | null>;
  /** How many of the standings to fetch besides the reader's own row. Null is all of them. */
  top: Signal<number | null>;
  /** The server's clock. */
  now(): number;
  /** Throws the refusal, if there is one. */
  send(command: NightCommand): Promise<void>;
  close(): void;
}

export function useNight(code: string, top: number | null): NightClient {
  const night = useMemo(() => followNight(code, top), [code]);
  useEffect(() => night.close, [night]);
  return night;
}

export function followNight(code: string, firstTop: number | null): NightClient {
  const path = `api/nights/${encodeURIComponent(code)}`;
  const view = signal<NightView | null>(null);
  const missing = signal<ApiError | null>(null);
  const trouble = signal<ApiError | null>(null);
  const top = signal(firstTop);
  let clockOffset = 0;
  let following: AbortController | undefined;

  function query(more: Record<string, string> = {}): URLSearchParams {
    return new URLSearchParams(top.peek() === null ? more : { ...more, top: String(top.peek()) });
  }

  function take(fresh: NightView): void {
    clockOffset = fresh.now - Date.now();
    batch(() => {
      view.value = fresh;
      trouble.value = null;
    });
  }

  /** The first request is answered at once, and each later one when the night has changed. */
  async function follow(stopped: AbortSignal): Promise<void> {
    let after: number | undefined;
    for (let failures = 0; !stopped.aborted; ) {
      const waiting = after === undefined ? undefined : { after: String(after), wait: String(WAIT_SECONDS) };
      try {
        const limit = within((waiting ? WAIT_SECONDS * 1000 : 0) + ANSWER_MS, stopped);
        const fresh = await get<NightView>(`${path}?${query(waiting)}`, limit);
        if (stopped.aborted) return;
        take(fresh);
        [after, failures] = [fresh.seq, 0];
        // Only next week's night can still follow.
        if (isOver(fresh) && (fresh.nextCode || !fresh.weekly)) return;
      } catch (error) {
        if (stopped.aborted || !(error instanceof ApiError)) return;
        const gone = error.code === "not_found";
        (gone ? missing : trouble).value = error;
        if (gone) return;
        [after, failures] = [undefined, failures + 1];
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(PAUSE_MS * (failures + 1), LONGEST_PAUSE_MS)));
    }
  }

  function restart(): void {
    following?.abort();
    following = new AbortController();
    void follow(following.signal);
  }

  // A phone that has slept may be waiting on a dead connection.
  const listening = new AbortController();
  const wake = (): unknown => document.hidden || restart();
  addEventListener("online", wake, listening);
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), listening);
  document.addEventListener("visibilitychange", wake, listening);

  // The reader's own row depends on who they are.
  let readerId = me.peek()?.player?.id;
  const subscriptions = [
    top.subscribe(restart),
    me.subscribe((known) => {
      if (known?.player?.id !== readerId && view.peek()) restart();
      readerId = known?.player?.id;
    }),
  ];

  return {
    view,
    missing,
    trouble,
    top,
    now: () => Date.now() + clockOffset,
    async send(command) {
      const fresh = await post<NightView>(`${path}/commands?${query()}`, command);
      if (fresh.seq < (view.peek()?.seq ?? 0)) return;
      take(fresh);
      // An answer that is on its way may be from before the command.
      restart();
    },
    close(): void {
      for (const unsubscribe of subscriptions) unsubscribe();
      listening.abort();
      following?.abort();
    },
  };
}

/** Aborts after a time, or when `stopped` does. `AbortSignal.any` needs iOS 17.4. */
function within(ms: number, stopped: AbortSignal): AbortSignal {
  const limit = new AbortController();
  for (const cause of [stopped, AbortSignal.timeout(ms)]) cause.addEventListener("abort", () => limit.abort(), limit);
  return limit.signal;
}
