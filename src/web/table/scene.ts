import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { isPlaying } from "../../game/table.ts";
import type { TableView } from "../../protocol/view.ts";
import { redraws } from "../live/redraws.ts";

export const TUMBLE_MS = 700;
export const FALL_MS = 1500;
export const VICTORY_HOLD_MS = 2500;

/** The view that is on show, and the animations under way. */
export interface Scene {
  view: TableView;
  /** The die is in the air, and `view` is the table as it was before the roll. */
  tumbling: boolean;
  /** Players who have just gone out, and show their empty hearts before they grey out. */
  falling: string[];
}

export interface SceneFollower {
  scene: ReadonlySignal<Scene | null>;
  close(): void;
}

/** Follows a view, and holds it back while a die tumbles, so that a lost life shows only once the die has landed. */
export function followScenes(source: ReadonlySignal<TableView | null>): SceneFollower {
  const scene = signal<Scene | null>(null);
  const timers = new Set<ReturnType<typeof setTimeout>>();
  let holding = false;

  function after(delay: number, act: () => void): void {
    const timer = setTimeout(() => {
      timers.delete(timer);
      act();
    }, delay);
    timers.add(timer);
  }

  function hold(delay: number): void {
    holding = true;
    after(delay, () => {
      holding = false;
      follow(source.peek());
    });
  }

  function show(view: TableView): void {
    const before = scene.peek();
    const wasAlive = (id: string): boolean => !!before?.view.players.some((seat) => seat.id === id && !seat.out);
    const fallen = view.players.filter(({ id, out }) => out && wasAlive(id)).map(({ id }) => id);
    scene.value = { view, tumbling: false, falling: [...(before?.falling ?? []), ...fallen] };
    if (fallen.length === 0) return;
    after(FALL_MS, () => {
      const now = scene.peek();
      if (now) scene.value = { ...now, falling: now.falling.filter((id) => !fallen.includes(id)) };
    });
  }

  function follow(view: TableView | null): void {
    if (!view || holding) return;
    const before = scene.peek();
    if (before && !before.tumbling && isJustRolled(before.view, view)) {
      scene.value = { ...before, tumbling: true };
      hold(TUMBLE_MS);
    } else if (before && isEndingSkipped(before.view, view)) {
      show(endingOf(before.view, view));
      hold(VICTORY_HOLD_MS);
    } else show(view);
  }

  function clearTimers(): void {
    for (const timer of timers) clearTimeout(timer);
    timers.clear();
    holding = false;
  }

  function redraw(): void {
    const view = source.peek();
    clearTimers();
    scene.value = view && { view, tumbling: false, falling: [] };
  }

  const subscriptions = [redraws.subscribe(redraw), source.subscribe((view) => batch(() => follow(view)))];
  return {
    scene,
    close(): void {
      for (const unsubscribe of subscriptions) unsubscribe();
      clearTimers();
    },
  };
}

function isJustRolled(before: TableView, view: TableView): boolean {
  const revealing = view.phase === "reveal" || view.phase === "finished";
  return revealing && before.phase === "rolling" && view.game === before.game && view.lastRoll?.round === before.round;
}

/** At instant pace the deciding roll opens the lobby in the same update. */
function isEndingSkipped(before: TableView, view: TableView): boolean {
  return isPlaying(before) && view.phase === "lobby" && view.lastGame?.number === before.game;
}

function endingOf(before: TableView, { seq, lastRoll, lastGame, leaderboardSeq }: TableView): TableView {
  const players = before.players.map((seat) => {
    const picks = lastRoll?.picks[seat.id] ?? [];
    return seat.id === lastGame?.winnerId
      ? { ...seat, picks }
      : { ...seat, picks, lives: 0, out: seat.out ?? "eliminated" };
  });
  return {
    ...before,
    seq,
    players,
    lastRoll,
    lastGame,
    leaderboardSeq,
    round: lastRoll?.round ?? before.round,
    die: lastRoll?.die ?? before.die,
    phase: "finished",
    perilId: null,
    waitingFor: [],
    deadline: null,
    status: { kind: "victory", until: null },
  };
}
