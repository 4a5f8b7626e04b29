import type { Action } from "../game/commands.ts";
import type { HouseRules } from "../game/house-rules.ts";
import { living, seatOf } from "../game/seats.ts";
import { isPlaying, type Person, type Table } from "../game/table.ts";
import { TABLE_NAMES } from "../protocol/made-up-names.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { Players } from "../store/identity/players.ts";
import type { LiveTable } from "./live/live-table.ts";
import type { Tables } from "./tables.ts";

const PRACTICE_BOTS = 3;

interface PracticeOptions {
  nonce?: string | undefined;
  start?: boolean | undefined;
  mode?: HouseRules["mode"] | undefined;
  /** Only for a table that has yet to be opened. */
  language?: string | undefined;
}

/**
 * "Play now": the player's own practice table, with a game under way unless friends there are not ready.
 * Without `start` it stops in the lobby, so that the caller can see the commitment before giving a nonce.
 */
export async function playNow(
  tables: Tables,
  players: Players,
  player: Person,
  { nonce, start = true, mode = "classic", language }: PracticeOptions = {},
): Promise<LiveTable | Refusal> {
  const table =
    (await tables.open((await players.practiceTableOf(player.id)) ?? "")) ??
    (await tables.create({
      name: TABLE_NAMES.practice,
      ownerId: player.id,
      rules: { pace: "brisk", mode },
      language,
      practice: true,
    }));
  const last: Action | undefined = start ? { type: "start", ...(nonce && { nonce }) } : undefined;
  const refusal = await table.submitEach(player, (state) => nextStep(state, player.id, mode, last));
  return refusal?.code === "rate_limited" ? refusal : table;
}

function nextStep(
  table: Table,
  playerId: string,
  mode: HouseRules["mode"],
  last: Action | undefined,
): Action | undefined {
  const bots = table.seats.filter((seat) => seat.bot);
  const mine = seatOf(table, playerId);
  const rightMode = table.rules.mode === mode;
  if (table.phase === "lobby") {
    if (table.rules.pace !== "brisk" || !rightMode) return { type: "set_rules", rules: { pace: "brisk", mode } };
    if (!mine) return { type: "join" };
    if (bots.length < PRACTICE_BOTS) return { type: "add_bot" };
    const spare = bots[PRACTICE_BOTS];
    return spare ? { type: "kick", playerId: spare.id } : last;
  }
  const friendsHere = table.seats.some((seat) => !seat.bot && !seat.gone && seat.id !== playerId);
  if (friendsHere) return undefined;
  if (isPlaying(table) && mine && mine.lives > 0) return rightMode ? undefined : { type: "reset", what: "game" };
  // The bots concede one by one. A reset before the game's end would wipe out the player's loss.
  const [survivor] = living(table);
  return isPlaying(table) && survivor ? { type: "kick", playerId: survivor.id } : { type: "reset", what: "game" };
}
