import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../protocol/view.ts";

export type Urgency = "calm" | "pressing" | "urgent";

/** Whom the first clock to run out is running for. */
export function timedIds({ phase, deadline, lobbyClocks, players, waitingFor }: TableView): string[] {
  if (deadline === null) return [];
  if (phase === "lobby") return lobbyClocks.filter((clock) => clock.deadline === deadline).map((c) => c.playerId);
  return players.filter(({ id, bot }) => !bot && waitingFor.includes(id)).map(({ id }) => id);
}

export function deadlineFor(view: TableView, playerId: string | null): number | null {
  if (view.phase === "lobby") return view.lobbyClocks.find((clock) => clock.playerId === playerId)?.deadline ?? null;
  return timedIds(view).some((id) => id === playerId) ? view.deadline : null;
}

export function urgencyOf(seconds: number, allowance: number): Urgency {
  if (seconds <= Math.max(allowance * 0.1, Math.min(10, allowance / 3))) return "urgent";
  return seconds <= allowance / 2 ? "pressing" : "calm";
}

/** "9:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Whole seconds until a time on the server's clock. The component is drawn again as each one passes. */
export function useSecondsUntil(time: number | null, now: () => number): number {
  const [, setTicks] = useState(0);
  const left = time === null ? 0 : Math.max(0, time - now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 20);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
