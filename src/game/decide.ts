import { admit, needsApproval, requireApproval } from "./approval.ts";
import { BOT_NAMES } from "./bots.ts";
import type { Command, CommandOf, CommandType } from "./commands.ts";
import { depart } from "./departure.ts";
import { Draft, type TimeAndDice } from "./draft.ts";
import { resetGame } from "./ending.ts";
import { ban, banAndHide, pictureToTakeDown, type StandIns, takeDown } from "./moderation.ts";
import { checkCommand } from "./permissions.ts";
import { pick, roll, start } from "./play.ts";
import { hasRoom, seatPerson } from "./queue.ts";
import type { RuleRefusal } from "./refusal.ts";
import { settle } from "./schedule.ts";
import { isPending, pendingIn, seatOf } from "./seats.ts";
import type { Profile, Table } from "./table.ts";
import { give } from "./vendetta.ts";

export interface People {
  actor: Profile;
  /** The player whom the command's `playerId` names, if there is one. They need not have a seat. */
  target?: Profile | undefined;
  /** The actor has a page open, or is an avatar. */
  following?: boolean;
  /** Those who wait to be let in, if the command lets them all in. */
  newcomers: Profile[];
  standIns: StandIns;
}

/** What follows from a command: at least one fact, or a refusal and no change at all. */
export function decide(table: Table, command: Command, people: People, inputs: TimeAndDice): Draft | RuleRefusal {
  // A pause that is over is over, even if its timer is late.
  const draft = settle(new Draft(table, inputs));
  const { actor, target } = people;
  const refusal = checkCommand(draft.table, command, {
    actorId: actor.id,
    now: inputs.now,
    actorNeedsApproval: needsApproval(draft.table, actor.id),
    targetExists: target !== undefined,
    targetHasPicture: command.type === "remove_picture" && !!pictureToTakeDown(draft.table, command.playerId, target),
  });
  if (refusal) return refusal;
  handle(draft, command, people);
  return settle(draft);
}

function handle<Type extends CommandType>(
  draft: Draft,
  command: CommandOf<Type> & { type: Type },
  people: People,
): void {
  HANDLERS[command.type](draft, command, people);
}

/** A newcomer who must be let in is queued even if there is room, and shows neither name nor picture. */
function seatOrQueue(draft: Draft, { actor, following, standIns }: People): void {
  const { id: playerId, name, picture } = actor;
  const queued = { type: "queued", playerId, ...(following && { following }) } as const;
  if (needsApproval(draft.table, playerId)) draft.add({ ...queued, name: standIns.newcomer, pending: true });
  else if (hasRoom(draft.table)) seatPerson(draft, actor);
  else draft.add({ ...queued, name, ...(picture && { picture }) });
}

/** Each runs only once `checkCommand` has allowed its command. */
const HANDLERS: { [Type in CommandType]: (draft: Draft, command: CommandOf<Type>, people: People) => void } = {
  join: (draft, _, people) => seatOrQueue(draft, people),
  queue: (draft, _, people) => seatOrQueue(draft, people),
  leave: (draft, _, { actor }) => depart(draft, [actor.id], "left"),
  ready: (draft, { ready }, { actor }) => draft.add({ type: "readied", playerId: actor.id, ready }),
  start: (draft, { nonce = "" }) => start(draft, nonce),
  pick: (draft, { numbers, nonce }, { actor }) => pick(draft, actor.id, numbers, nonce ? { nonce } : {}),
  give(draft, { targetId, numbers, nonce }, { actor }) {
    give(draft, actor.id, targetId, { numbers, ...(nonce && { nonce }) });
  },
  haunt: (draft, { targetId }, { actor }) => draft.add({ type: "voted", playerId: actor.id, targetId }),
  roll: (draft, { nonce }) => roll(draft, nonce ? { nonce } : {}),
  update_profile(draft, _, { actor: { id, name, picture = null } }) {
    draft.add({ type: "profile_changed", playerId: id, name, picture });
  },
  add_bot(draft) {
    const { seats, botsSeated } = draft.table;
    const name = BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? "Bot";
    draft.add({ type: "joined", playerId: `bot-${botsSeated + 1}`, name, bot: true });
  },
  kick(draft, command, { target, standIns }) {
    const { playerId } = command;
    if (command.ban && !seatOf(draft.table, playerId)?.bot) {
      if (command.hide) banAndHide(draft, playerId, standIns);
      else ban(draft, playerId, target, standIns);
    }
    depart(draft, [playerId], "kicked");
  },
  unban(draft, { playerId }) {
    const person = draft.table.banned.find(({ id }) => id === playerId);
    if (person) draft.add({ type: "ban_set", playerId, name: person.name, banned: false });
  },
  set_cohost(draft, { playerId, cohost }, { target }) {
    const { table } = draft;
    const person = seatOf(table, playerId) ?? table.cohosts.find(({ id }) => id === playerId) ?? target;
    if (person) draft.add({ type: "cohost_set", playerId, name: person.name, cohost });
    if (person && cohost && isPending(table, playerId)) admit(draft, person);
  },
  remove_picture(draft, { playerId }, { target }) {
    const picture = pictureToTakeDown(draft.table, playerId, target);
    if (picture) takeDown(draft, playerId, picture);
  },
  require_approval(draft, { required }, { newcomers, standIns }) {
    if (required) return requireApproval(draft, standIns.newcomer);
    draft.add({ type: "approval_set", required });
    for (const person of pendingIn(draft.table)) admit(draft, newcomers.find(({ id }) => id === person.id) ?? person);
  },
  admit: (draft, _, { target }) => target && admit(draft, target),
  turn_away: (draft, { playerId }) => depart(draft, [playerId], "kicked"),
  turn_all_away(draft) {
    const playerIds = pendingIn(draft.table).map(({ id }) => id);
    depart(draft, playerIds, "kicked");
  },
  lock: (draft, { locked }, { actor }) => draft.add({ type: "lock_set", locked, byId: actor.id }),
  restart_clocks: (draft) => draft.add({ type: "clocks_restarted" }),
  hide_odds: (draft, { hidden }) => draft.add({ type: "odds_set", hidden }),
  set_language: (draft, { language }) => draft.add({ type: "language_set", language }),
  allow_reactions: (draft, { allowed }) => draft.add({ type: "reactions_set", allowed }),
  rename_table: (draft, { name }) => draft.add({ type: "table_renamed", name }),
  set_picks(draft, { playerId, numbers }, { actor }) {
    const targetId = seatOf(draft.table, playerId)?.gift?.targetId;
    draft.add({ type: "picks_replaced", playerId, numbers, byId: actor.id, ...(targetId && { targetId }) });
  },
  refresh: (draft, { what }) => draft.add({ type: "displays_refreshed", what }),
  set_rules: (draft, { rules }) => draft.add({ type: "rules_set", rules: { ...draft.table.rules, ...rules } }),
  reset(draft, { what }, { actor }) {
    if (what !== "leaderboard") resetGame(draft, actor.id);
    if (what !== "game") draft.add({ type: "leaderboard_changed", how: "wiped" });
  },
};
