import { nextBot } from "./bots.ts";
import type { Command } from "./commands.ts";
import { leave } from "./departure.ts";
import { Draft, type TimeAndDice } from "./draft.ts";
import { kick, removePicture, reset, setCohost, setPicks, unban } from "./hosting.ts";
import { join, setReady, setRules, start, updateProfile } from "./lobby.ts";
import { checkStanding } from "./permissions.ts";
import { type MoveOptions, pick, roll } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import { endFinishedPauses } from "./schedule.ts";
import type { Person, Profile, Table } from "./table.ts";

/**
 * What follows from a command: at least one fact, or a refusal and no change at all. `subject` is the person whom the
 * command names, for the few powers that reach beyond the seats.
 */
export function decide(
  table: Table,
  actor: Profile,
  command: Command,
  moment: TimeAndDice,
  subject?: Person,
): Draft | Refusal {
  // A pause that is over is over, even if its timer is late.
  const draft = endFinishedPauses(new Draft(table, moment));
  return (
    checkStanding(draft.table, actor.id, command) ??
    carryOut(draft, actor, command, subject) ??
    endFinishedPauses(draft)
  );
}

function carryOut(draft: Draft, actor: Profile, command: Command, subject?: Person): Refusal | undefined {
  switch (command.type) {
    case "join":
      return join(draft, { ...actor, bot: false });
    case "leave":
      return leave(draft, actor.id);
    case "ready":
      return setReady(draft, actor.id, command.ready);
    case "start":
      return start(draft, actor.id, command.nonce);
    case "pick":
      return pick(draft, actor.id, command.numbers, mannerOf(command));
    case "roll":
      return roll(draft, actor.id, mannerOf(command));
    case "update_profile":
      return updateProfile(draft, actor);
    case "add_bot":
      return join(draft, nextBot(draft.table));
    case "kick":
      return kick(draft, actor.id, command, subject);
    case "unban":
      return unban(draft, command.playerId);
    case "set_cohost":
      return setCohost(draft, command, subject);
    case "remove_picture":
      return removePicture(draft, command.playerId);
    case "set_picks":
      return setPicks(draft, actor.id, command);
    case "set_rules":
      return setRules(draft, command.rules);
    case "reset":
      return reset(draft, actor.id, command);
    case "lock":
      return draft.add({ type: "lock_set", locked: command.locked, byId: actor.id });
    case "hide_odds":
      return draft.add({ type: "odds_set", hidden: command.hidden });
    case "refresh":
      return draft.add({ type: "displays_refreshed", what: command.what });
  }
}

function mannerOf({ nonce }: { nonce?: string }): MoveOptions {
  return nonce === undefined ? {} : { nonce };
}
