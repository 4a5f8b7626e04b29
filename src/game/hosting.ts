import type { CommandOf } from "./commands.ts";
import { depart } from "./departure.ts";
import type { Draft } from "./draft.ts";
import { resetGame } from "./ending.ts";
import { checkPicks } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { isHost, seatOf } from "./seats.ts";
import type { Person } from "./table.ts";

const NO_SEAT = refuse("not_seated", "That player has no seat at this table.");
/** Keeps the view small. */
const LONGEST_LIST = 200;

/** `subject` is whom the command names. Someone who misbehaved and left can still be banned. */
export function kick(draft: Draft, byId: string, command: CommandOf<"kick">, subject?: Person): Refusal | undefined {
  const { table } = draft;
  const seat = seatOf(table, command.playerId);
  const outcast = command.ban && !seat?.bot ? (seat ?? subject) : undefined;
  if (!seat && !outcast) return NO_SEAT;
  if (outcast) {
    const { id: playerId, name } = outcast;
    if (playerId === table.ownerId) return refuse("invalid", "The table's owner cannot be banned.");
    if (isHost(table, playerId) && byId !== table.ownerId) {
      return refuse("not_owner", "Only the table's owner can ban a co-host.");
    }
    if (table.banned.length >= LONGEST_LIST) return refuse("too_large", "The ban list is full. Unban someone first.");
    draft.add({ type: "ban_set", playerId, name, banned: true });
  }
  if (seat) depart(draft, [seat], "kicked");
}

export function unban(draft: Draft, playerId: string): Refusal | undefined {
  const outcast = draft.table.banned.find(({ id }) => id === playerId);
  if (!outcast) return refuse("not_found", "That player is not banned here.");
  draft.add({ type: "ban_set", playerId, name: outcast.name, banned: false });
}

export function setCohost(draft: Draft, command: CommandOf<"set_cohost">, subject?: Person): Refusal | undefined {
  const { table } = draft;
  const { playerId, cohost } = command;
  const seat = seatOf(table, playerId);
  const person = seat ?? table.cohosts.find(({ id }) => id === playerId) ?? subject;
  if (!person) return NO_SEAT;
  if (seat?.bot || playerId === table.ownerId) return refuse("invalid", "A co-host must be another person.");
  if (table.banned.some(({ id }) => id === playerId)) return refuse("banned", "Unban that player first.");
  if (cohost && table.cohosts.length >= LONGEST_LIST) return refuse("too_large", "This table has enough co-hosts.");
  draft.add({ type: "cohost_set", playerId, name: person.name, cohost });
}

export function removePicture(draft: Draft, playerId: string): Refusal | undefined {
  const picture = draft.table.seats.find(({ id }) => id === playerId)?.picture;
  if (!picture) return refuse("not_found", "That player shows no picture at this table.");
  draft.add({ type: "picture_removed", playerId, picture });
}

export function setPicks(
  draft: Draft,
  byId: string,
  { playerId, numbers }: CommandOf<"set_picks">,
): Refusal | undefined {
  const { table } = draft;
  const seat = seatOf(table, playerId);
  if (!seat) return NO_SEAT;
  if (!table.round || (table.phase !== "picking" && table.phase !== "rolling") || seat.picks.length === 0) {
    return refuse(
      "not_your_turn",
      `${seat.name} has no picks to replace. Wait until they have picked, before the roll.`,
    );
  }
  const refusal = checkPicks(table, table.round, playerId, numbers);
  if (refusal) return refusal;
  draft.add({ type: "picks_replaced", playerId, numbers, byId });
}

export function reset(draft: Draft, byId: string, { what }: CommandOf<"reset">): undefined {
  if (what !== "leaderboard") resetGame(draft, byId);
  if (what !== "game") draft.add({ type: "leaderboard_changed", how: "wiped" });
}
