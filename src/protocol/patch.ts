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

export function patched(view: TableView, { players, ...fields }: Patch): TableView {
  if (Array.isArray(players)) return { ...view, ...fields, players };
  const seats = view.players.map((player, seat) => (players?.[seat] ? { ...player, ...players[seat] } : player));
  return { ...view, ...fields, players: seats };
}

function diffPlayers(before: PlayerView[], after: PlayerView[]): Patch["players"] {
  if (before.length !== after.length) return after;
  let changes: Record<number, Record<string, unknown>> | undefined;
  for (const [seat, player] of after.entries()) {
    const previous = before[seat];
    // A patch cannot remove a field.
    if (!previous || (previous.odds !== undefined && player.odds === undefined)) return after;
    for (const field in player) {
      const key = field as keyof PlayerView;
      if (same(previous[key], player[key])) continue;
      changes ??= {};
      changes[seat] ??= {};
      changes[seat][key] = player[key];
    }
  }
  return changes;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  for (const key in a) if (!same(Reflect.get(a, key), Reflect.get(b, key))) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
