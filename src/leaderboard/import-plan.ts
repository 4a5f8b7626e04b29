import { leaderboardRefusals } from "../messages/en/leaderboard-imports.ts";
import { type Refusal, refusalsFrom } from "../protocol/refusal.ts";
import type { ImportAnswer, KnownNames, LeaderboardRow, RowChange, Tally } from "../protocol/schemas/leaderboards.ts";
import { type Gain, totalsOf } from "../store/logs/leaderboard-projections.ts";
import type { StoredImport } from "../store/logs/leaderboard-reads.ts";
import { newId } from "../store/random-keys.ts";
import { type FileRow, MAX_COUNT } from "./files/row.ts";

/** A leaderboard as it is before an import. */
interface Leaderboard {
  board: string;
  players: LeaderboardRow[];
  imports: StoredImport[];
}

/** What the owner chose. `skip` holds ranges of indexes into the file's rows, each with both its ends. */
export interface ImportChoices {
  bots: boolean;
  known: KnownNames;
  skip: { first: number; last: number }[];
}

type ImportedRow = Omit<StoredImport, "mergedInto">;

export interface ImportPlan extends ImportAnswer {
  writes: ImportedRow[];
  /** For the players whom the written rows were merged into. */
  gains: Gain[];
}

/** No import takes a leaderboard past this. A game still adds its players. */
const MAX_LEADERBOARD_ROWS = 200_000;

const refuse = refusalsFrom(leaderboardRefusals);

const BOT_NAME = /^bot ?\d+$/i;

export function planImport(file: FileRow[], current: Leaderboard, choices: ImportChoices): ImportPlan | Refusal {
  const skipped = file.map(() => false);
  for (const { first, last } of choices.skip) {
    if (last >= file.length) return refuse("invalid", "skip_out_of_range", { index: last, last: file.length - 1 });
    skipped.fill(true, first, last + 1);
  }
  const players = new Map(current.players.map((row) => [row.playerId, { ...row }]));
  const ownId = (row: FileRow): string => ((row.board ?? current.board) === current.board ? (row.id ?? "") : "");
  const isRealPlayer = (row: FileRow): boolean => players.has(ownId(row));
  // Skipped rows pair off too, so that skipping one never changes what its namesake does.
  const earlier = pairUp(
    file.filter((row) => !isRealPlayer(row)),
    current.imports,
    ownId,
  );

  const added: FileRow[] = [];
  const replaced: ImportedRow[] = [];
  const gains: Gain[] = [];
  const increased = new Set<Tally & { name: string }>();
  const changes = file.map((row, index): RowChange => {
    const { name } = row;
    if (isRealPlayer(row)) return { action: "keep" };
    if (skipped[index] || (!choices.bots && BOT_NAME.test(name))) return { action: "leave_out" };
    const was = earlier.get(row);
    if (!was) {
      added.push(row);
      return { action: "add" };
    }
    const adds = choices.known === "add";
    const { wins, losses } = adds ? sum(was, row) : row;
    if (adds) increased.add({ name, wins, losses });
    const gain = { wins: wins - was.wins, losses: losses - was.losses };
    if (was.name !== name || gain.wins !== 0 || gain.losses !== 0) {
      replaced.push({ id: was.id, name, wins, losses });
      if (was.mergedInto) gains.push([was.mergedInto, gain]);
    }
    const player = players.get(was.mergedInto ?? "");
    if (player && (gain.wins > 0 || gain.losses > 0)) increased.add(player);
    if (player) Object.assign(player, sum(player, gain));
    const action = adds ? "add_to" : "replace";
    return { action, was: { wins: was.wins, losses: was.losses }, mergedInto: player?.name ?? null };
  });

  const rows = file.map(({ name, wins, losses }) => ({ name, wins, losses, bot: BOT_NAME.test(name) }));
  const tooLarge = [...increased].map((player) => checkTotal(player.name, player)).find(Boolean);
  const refusal = tooLarge ?? checkRoom(current, added.length);
  return refusal ?? { rows, changes, writes: inStoredOrder(replaced, added), gains: totalsOf(gains) };
}

function checkRoom({ players, imports }: Leaderboard, adding: number): Refusal | undefined {
  const held = players.length + imports.filter(({ mergedInto }) => mergedInto === null).length;
  const room = Math.max(0, MAX_LEADERBOARD_ROWS - held);
  if (adding <= room) return undefined;
  return refuse("too_large", "leaderboard_full", { adding, room, max: MAX_LEADERBOARD_ROWS });
}

/** New rows are numbered by rank, so rows that are written together are neighbours in every index, on few disk pages. */
function inStoredOrder(replaced: ImportedRow[], added: FileRow[]): ImportedRow[] {
  const prefix = `old-${newId().slice(0, 7)}`;
  const numbered = added
    .toSorted((one, other) => other.wins - one.wins || one.losses - other.losses)
    .map(({ name, wins, losses }, at) => ({ id: prefix + at.toString(36).padStart(3, "0"), name, wins, losses }));
  return [...replaced.toSorted((one, other) => (one.id < other.id ? -1 : 1)), ...numbered];
}

export function sum(one: Tally, other: Tally): Tally {
  return { wins: one.wins + other.wins, losses: one.losses + other.losses };
}

export function checkTotal(name: string, { wins, losses }: Tally): Refusal | undefined {
  if (Math.max(wins, losses) <= MAX_COUNT) return undefined;
  return refuse("invalid", "total_too_large", { name, max: MAX_COUNT });
}

/**
 * The earlier import that each row replaces, none of them twice. An id decides first. Among namesakes equal figures
 * come next, and the rest pair off by games played, so that the order of a file never matters.
 */
function pairUp(file: FileRow[], imports: StoredImport[], ownId: (row: FileRow) => string): Map<FileRow, StoredImport> {
  const pairs = new Map<FileRow, StoredImport>();
  const unpaired = new Set(imports.toSorted(byGames));
  const mostGamesFirst = file.toSorted(byGames).reverse();
  const pairBy = (
    keyOfRow: (row: FileRow) => string,
    keyOfImported: (imported: StoredImport) => string = keyOfRow,
  ): void => {
    const byKey = new Map<string, StoredImport[]>();
    for (const imported of unpaired) {
      const key = keyOfImported(imported);
      if (!byKey.get(key)?.push(imported)) byKey.set(key, [imported]);
    }
    for (const row of mostGamesFirst) {
      const imported = pairs.has(row) ? undefined : byKey.get(keyOfRow(row))?.pop();
      if (!imported) continue;
      pairs.set(row, imported);
      unpaired.delete(imported);
    }
  };
  pairBy(ownId, ({ id }) => id);
  pairBy(({ name, wins, losses }) => `${wins} ${losses} ${name}`);
  pairBy(({ name }) => name);
  return pairs;
}

function byGames(one: Tally, other: Tally): number {
  return one.wins + one.losses - other.wins - other.losses || one.wins - other.wins;
}
