import type { PlayerView, TableView } from "./view.ts";

/** The fields of a view that changed. `players` is a whole new list, or the changed fields by seat index. */
export type Patch = Partial<Omit<TableView, "seq" | "now" | "players">> & {
  players?: PlayerView[] | Record<number, Partial<PlayerView>>;
};

/** The fields of Vendetta come and go together with `gift`. */
const OPTIONAL = ["odds", "gift"] as const;

export function diff(before: TableView, after: TableView): Patch {
  const { seq: _seq, now: _now, players: changed, ...patch } = changedFields(before, after);
  return changed ? { ...patch, players: diffPlayers(before.players, changed) } : patch;
}

function diffPlayers(before: PlayerView[], after: PlayerView[]): Patch["players"] {
  if (before.length !== after.length) return after;
  const changes: Record<number, Partial<PlayerView>> = {};
  for (const [seat, player] of after.entries()) {
    const previous = before[seat];
    // A patch cannot remove a field.
    if (!previous || OPTIONAL.some((key) => previous[key] !== undefined && player[key] === undefined)) return after;
    if (!same(previous, player)) changes[seat] = changedFields(previous, player);
  }
  return changes;
}

function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const changed: Partial<Fields> = {};
  for (const key in after) if (!same(before[key], after[key])) changed[key] = after[key];
  return changed;
}

/** For JSON values. The page has this too, so Node's own comparison will not do. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}
