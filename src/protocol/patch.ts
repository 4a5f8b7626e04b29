import type { PlayerView, TableView } from "./view.ts";

/** The fields of a view that changed. `players` is a whole new list, or the changed fields by seat index. */
export type Patch = Partial<Omit<TableView, "seq" | "now" | "players">> & {
  players?: PlayerView[] | Record<number, Partial<PlayerView>>;
};

export function diff(before: TableView, after: TableView): Patch {
  const patch: Record<string, unknown> = {};
  for (const field in after) {
    if (field === "seq" || field === "now" || field === "players") continue;
    const key = field as keyof TableView;
    if (!same(before[key], after[key])) patch[key] = after[key];
  }
  const players = diffPlayers(before.players, after.players);
  if (players) patch.players = players;
  return patch;
}

export function patchedPlayers(players: PlayerView[], patch: Patch["players"]): PlayerView[] {
  if (Array.isArray(patch)) return patch;
  return patch ? players.map((player, seat) => (patch[seat] ? { ...player, ...patch[seat] } : player)) : players;
}

function diffPlayers(before: PlayerView[], after: PlayerView[]): Patch["players"] {
  if (before.length !== after.length) return after;
  let changes: Record<number, Partial<PlayerView>> | undefined;
  for (let seat = 0; seat < after.length; seat++) {
    const previous = before[seat];
    const player = after[seat];
    // A patch cannot remove a field.
    if (!previous || !player || (previous.odds !== undefined && player.odds === undefined)) return after;
    const changed = changedFields(previous, player);
    if (!changed) continue;
    changes ??= {};
    changes[seat] = changed;
  }
  return changes;
}

function changedFields(before: PlayerView, after: PlayerView): Partial<PlayerView> | undefined {
  let changed: Record<string, unknown> | undefined;
  for (const field in after) {
    const key = field as keyof PlayerView;
    if (same(before[key], after[key])) continue;
    changed ??= {};
    changed[key] = after[key];
  }
  return changed;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at])) return false;
    return a.length === b.length;
  }
  for (const key in a) if (!same(Reflect.get(a, key), Reflect.get(b, key))) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
