import { CAPS } from "./caps.ts";
import type { Command, CommandOf, CommandType } from "./commands.ts";
import { type HouseRules, MAX_PLAYERS, MIN_PLAYERS } from "./house-rules.ts";
import { modeOf } from "./modes.ts";
import { hasRoom } from "./queue.ts";
import { type RuleRefusal, refuse } from "./refusal.ts";
import { holderOf } from "./round.ts";
import { isBanned, isHost, isPending, isQueued, pendingIn, seatOf, starterOf, unreadyOthers } from "./seats.ts";
import { isPlaying, type Listed, type PublicTable } from "./table.ts";
import { waitingFor } from "./turns.ts";
import { checkHaunt, checkTarget } from "./vendetta.ts";

export interface CheckContext {
  actorId: string;
  now: number;
  /** The command's `playerId` is a real player. Some commands reach people who have no seat. */
  targetExists: boolean;
  /** They have a picture that is not yet taken down here. */
  targetHasPicture: boolean;
  actorNeedsApproval: boolean;
}

type Check<Type extends CommandType> = (
  table: PublicTable,
  command: CommandOf<Type>,
  context: CheckContext,
) => RuleRefusal | undefined;

type Role = "anyone" | "host" | "owner";

interface Permission<Type extends CommandType> {
  role: Role | ((command: CommandOf<Type>) => Role);
  /** A lock stops every other command of those who are not hosts. */
  despiteLock?: true;
  /** It is refused while the seats are reserved. */
  unreserved?: true;
  /** The only mode in which it is a command. */
  mode?: HouseRules["mode"];
  /** What the state of the table must be. */
  check?: Check<Type>;
}

const PERMISSIONS: { [Type in CommandType]: Permission<Type> } = {
  join: { role: "anyone", unreserved: true, check: (table, _, context) => checkJoin(table, context) },
  queue: { role: "anyone", unreserved: true, check: (table, _, context) => checkQueue(table, context) },
  leave: { role: "anyone", despiteLock: true, check: (table, _, { actorId }) => checkSeatedOrQueued(table, actorId) },
  ready: {
    role: "anyone",
    unreserved: true,
    check: (table, _, { actorId }) => checkSeated(table, actorId) ?? checkLobby(table),
  },
  start: { role: "anyone", unreserved: true, check: (table, _, { actorId }) => checkStart(table, actorId) },
  pick: {
    role: "anyone",
    mode: "classic",
    check: (table, { numbers }, { actorId }) => checkPick(table, actorId, numbers),
  },
  give: { role: "anyone", mode: "vendetta", check: (table, gift, { actorId }) => checkGive(table, actorId, gift) },
  haunt: {
    role: "anyone",
    mode: "vendetta",
    check: (table, { targetId }, { actorId }) => checkHaunt(table, actorId, targetId),
  },
  roll: { role: "anyone", check: (table, _, { actorId, now }) => checkRoll(table, actorId, now) },
  update_profile: {
    role: "anyone",
    despiteLock: true,
    check: (table, _, { actorId }) =>
      isHost(table, actorId) ? undefined : (checkLetIn(table, actorId) ?? checkSeatedOrQueued(table, actorId)),
  },
  add_bot: { role: "host", unreserved: true, check: (table) => checkFreeSeat(table, "no_seat_for_bot") },
  kick: { role: "host", check: checkKick },
  unban: {
    role: "host",
    check: (table, { playerId }) =>
      isBanned(table, playerId) ? checkNotByClub(table.banned, playerId) : refuse("target_not_banned"),
  },
  remove_picture: { role: "host", check: checkRemovePicture },
  require_approval: { role: "host" },
  admit: {
    role: "host",
    check: (table, { playerId }, { targetExists }) =>
      isPending(table, playerId) && targetExists ? undefined : refuse("target_not_waiting"),
  },
  turn_away: {
    role: "host",
    check: (table, { playerId }) => (isPending(table, playerId) ? undefined : refuse("target_not_waiting")),
  },
  turn_all_away: {
    role: "host",
    check: (table) => (pendingIn(table).length > 0 ? undefined : refuse("nobody_waiting")),
  },
  lock: { role: "host", unreserved: true },
  restart_clocks: { role: "host" },
  hide_odds: { role: "host" },
  allow_reactions: { role: "host" },
  set_language: { role: "host" },
  rename_table: { role: "host" },
  set_picks: { role: "host", check: checkSetPicks },
  refresh: { role: "host" },
  set_rules: {
    role: "host",
    unreserved: true,
    check: ({ phase }) => (phase === "lobby" ? undefined : refuse("rules_fixed")),
  },
  reset: { role: ({ what }) => (what === "game" ? "host" : "owner") },
  set_cohost: { role: "owner", check: checkSetCohost },
};

/** Why this person may not give this command now, if they may not. The server, the page and the dialogs all ask here. */
export function checkCommand<Type extends CommandType>(
  table: PublicTable,
  command: CommandOf<Type> & { type: Type },
  context: CheckContext,
): RuleRefusal | undefined {
  const { check, unreserved, mode = table.rules.mode }: Permission<Type> = PERMISSIONS[command.type];
  return (
    checkRole<Type>(table, command, context.actorId) ??
    checkCurrent(table, command) ??
    (unreserved && table.reservedBy ? refuse("seats_reserved") : undefined) ??
    (mode === table.rules.mode ? check?.(table, command, context) : refuse(`${mode}_only`))
  );
}

/** The first part of `checkCommand`: who they are, a ban and a lock. */
export function checkRole<Type extends CommandType>(
  table: PublicTable,
  command: CommandOf<Type> & { type: Type },
  actorId: string,
): RuleRefusal | undefined {
  const { role, despiteLock }: Permission<Type> = PERMISSIONS[command.type];
  const needed = typeof role === "function" ? role(command) : role;
  if (needed === "owner" && actorId !== table.ownerId) return refuse("owner_only");
  if (isHost(table, actorId)) return undefined;
  if (needed === "host") return refuse("hosts_only");
  if ((command.type === "join" || command.type === "queue") && isBanned(table, actorId)) return refuse("banned");
  if (table.locked && !despiteLock) return refuse("locked");
}

export function checkPick(table: PublicTable, playerId: string, numbers: number[]): RuleRefusal | undefined {
  return checkTurn(table, playerId, "picking") ?? checkNumbers(table, playerId, numbers);
}

export function checkGive(
  table: PublicTable,
  playerId: string,
  { targetId, numbers }: Pick<CommandOf<"give">, "targetId" | "numbers">,
): RuleRefusal | undefined {
  return (
    checkTurn(table, playerId, "picking") ??
    checkTarget(table, playerId, targetId) ??
    (numbers && checkNumbers(table, playerId, numbers))
  );
}

function checkRoll(table: PublicTable, playerId: string, now: number): RuleRefusal | undefined {
  const statusShowing = now < (table.status.until ?? 0);
  return checkTurn(table, playerId, "rolling") ?? (statusShowing ? refuse("status_showing") : undefined);
}

function checkCurrent(table: PublicTable, command: Pick<Command, "game" | "round">): RuleRefusal | undefined {
  const round = table.round?.number ?? 0;
  if ((command.game ?? table.game) !== table.game || (command.round ?? round) !== round) return refuse("stale_round");
}

function checkSeated(table: PublicTable, playerId: string): RuleRefusal | undefined {
  if (!seatOf(table, playerId)) return checkLetIn(table, playerId) ?? refuse("not_seated");
}

function checkLetIn(table: PublicTable, playerId: string): RuleRefusal | undefined {
  if (isPending(table, playerId)) return refuse("awaiting_approval");
}

function checkSeatedOrQueued(table: PublicTable, playerId: string): RuleRefusal | undefined {
  return isQueued(table, playerId) ? undefined : checkSeated(table, playerId);
}

function checkQueue(table: PublicTable, { actorId, actorNeedsApproval }: CheckContext): RuleRefusal | undefined {
  if (seatOf(table, actorId)) return refuse("already_seated");
  if (isQueued(table, actorId)) return checkLetIn(table, actorId) ?? refuse("already_queued");
  if (actorNeedsApproval && pendingIn(table).length >= CAPS.pending) return refuse("too_many_newcomers");
  const needsPlace = actorNeedsApproval || !hasRoom(table);
  if (needsPlace && table.queue.length >= CAPS.queue) return refuse("queue_full");
}

function checkLobby(table: PublicTable): RuleRefusal | undefined {
  if (table.phase !== "lobby") return refuse("game_in_progress");
}

/** A newcomer's join is a request to be let in, for which they need a place in the queue. */
function checkJoin(table: PublicTable, context: CheckContext): RuleRefusal | undefined {
  if (seatOf(table, context.actorId)) return refuse("already_seated");
  return checkLetIn(table, context.actorId) ?? checkFreeSeat(table, "table_full") ?? checkQueue(table, context);
}

function checkFreeSeat(table: PublicTable, ifFull: "table_full" | "no_seat_for_bot"): RuleRefusal | undefined {
  return checkLobby(table) ?? (table.seats.length < MAX_PLAYERS ? undefined : refuse(ifFull, { seats: MAX_PLAYERS }));
}

function checkStart(table: PublicTable, playerId: string): RuleRefusal | undefined {
  if (table.phase !== "lobby") return refuse("already_started");
  const starter = starterOf(table);
  if (starter?.id !== playerId && !isHost(table, playerId)) {
    return starter ? refuse("not_starter", { starter: starter.name }) : refuse("no_starter");
  }
  if (table.seats.length < MIN_PLAYERS) return refuse("too_few_players");
  const names = unreadyOthers(table.seats, playerId).map((seat) => seat.name);
  if (names.length > 0) return refuse("not_ready", { names });
}

function checkTurn(table: PublicTable, playerId: string, phase: "picking" | "rolling"): RuleRefusal | undefined {
  const seat = seatOf(table, playerId);
  if (!seat) return refuse("not_seated");
  if (!isPlaying(table)) return refuse("no_game");
  if (seat.lives === 0) return refuse("out_of_game");
  if (table.phase === "reveal") return refuse("die_landing");
  if (table.phase === phase && waitingFor(table).includes(playerId)) return undefined;
  if (phase === "picking") return refuse(chosenBy(table, playerId).length > 0 ? "already_picked" : "not_your_pick");
  return refuse(table.perilId === playerId ? "picks_missing" : "not_in_peril");
}

function chosenBy(table: PublicTable, playerId: string): number[] {
  const seat = seatOf(table, playerId);
  return seat ? modeOf(table).chosenBy(seat) : [];
}

/** A player's own earlier choice does not count as taken, since this would replace it. */
function checkNumbers(table: PublicTable, playerId: string, numbers: number[]): RuleRefusal | undefined {
  const { round, seats } = table;
  if (!round) return refuse("no_game");
  const { die, picksEach: count } = round;
  if (numbers.length !== count || new Set(numbers).size !== count) return refuse("wrong_count", { count });
  if (!numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= die)) {
    return refuse("out_of_range", { die });
  }
  const taken = numbers.flatMap((number) => {
    const holder = holderOf(seats, number);
    return holder && !chosenBy(table, playerId).includes(number) ? [{ name: holder.name, number }] : [];
  });
  if (taken.length > 0) return refuse("number_taken", { taken });
}

function checkSetPicks(table: PublicTable, { playerId, numbers }: CommandOf<"set_picks">): RuleRefusal | undefined {
  const seat = seatOf(table, playerId);
  if (!seat) return refuse("target_not_seated");
  const beforeRoll = table.phase === "picking" || table.phase === "rolling";
  if (!beforeRoll || chosenBy(table, playerId).length === 0) return refuse("no_picks_to_replace", { name: seat.name });
  return checkNumbers(table, playerId, numbers);
}

/** Someone who misbehaved and left can still be banned. A bot is only removed. */
function checkKick(
  table: PublicTable,
  { playerId, ban, hide }: CommandOf<"kick">,
  { actorId, targetExists }: CheckContext,
): RuleRefusal | undefined {
  const seat = seatOf(table, playerId);
  const banned = isBanned(table, playerId);
  if (hide && !ban) return refuse("hide_needs_ban");
  if (!ban && playerId === table.ownerId && actorId !== playerId) return refuse("cannot_kick_owner");
  if (!seat && !isQueued(table, playerId) && !(ban && (targetExists || banned))) return refuse("target_not_seated");
  if (!ban || seat?.bot) return undefined;
  if (playerId === table.ownerId) return refuse("cannot_ban_owner");
  if (isHost(table, playerId) && actorId !== table.ownerId) return refuse("cannot_ban_cohost");
  if (!banned && table.banned.length >= CAPS.banned) return refuse("ban_list_full");
  return checkNotByClub([...table.cohosts, ...table.banned], playerId);
}

function checkNotByClub(list: Listed[], playerId: string): RuleRefusal | undefined {
  if (list.some(({ id, byClub }) => id === playerId && byClub)) return refuse("set_by_club");
}

function checkRemovePicture(
  table: PublicTable,
  { playerId }: CommandOf<"remove_picture">,
  { actorId, targetHasPicture }: CheckContext,
): RuleRefusal | undefined {
  if (playerId === table.ownerId && actorId !== playerId) return refuse("owner_only");
  const seat = seatOf(table, playerId);
  if (!(seat ? seat.picture : targetHasPicture)) return refuse("no_picture");
}

function checkSetCohost(
  table: PublicTable,
  { playerId, cohost }: CommandOf<"set_cohost">,
  { targetExists }: CheckContext,
): RuleRefusal | undefined {
  const seat = seatOf(table, playerId);
  if (!seat && !isHost(table, playerId) && !targetExists) return refuse("target_not_seated");
  if (seat?.bot || playerId === table.ownerId) return refuse("cannot_be_cohost");
  if (isBanned(table, playerId)) return refuse("target_banned");
  if (cohost && table.cohosts.length >= CAPS.cohosts) return refuse("cohost_list_full");
  return checkNotByClub(table.cohosts, playerId);
}
