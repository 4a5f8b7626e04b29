import { nextBot } from "./bots.ts";
import type { Command } from "./commands.ts";
import { depart } from "./departure.ts";
import { Draft, type Moment } from "./draft.ts";
import { settled } from "./due.ts";
import { resetGame } from "./ending.ts";
import { join, setReady, setRules, start } from "./lobby.ts";
import { type Manner, pick, roll } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { isHost, NOT_SEATED, seatOf } from "./seats.ts";
import type { Person, Table } from "./table.ts";

const FOR_ANYONE = new Set<Command["type"]>(["join", "leave", "ready", "start", "pick", "roll"]);

/** What follows from a command: at least one fact, or a refusal and no change at all. */
export function decide(table: Table, actor: Person, command: Command, moment: Moment): Draft | Refusal {
  const draft = new Draft(table, moment);
  return checkStanding(table, actor.id, command) ?? carryOut(draft, actor, command) ?? settled(draft);
}

function checkStanding(table: Table, actorId: string, command: Command): Refusal | undefined {
  if (!FOR_ANYONE.has(command.type) && !isHost(table, actorId)) {
    return refuse("not_owner", "Only the table's owner can do that.");
  }
  const round = table.round?.number ?? 0;
  if ((command.game ?? table.game) !== table.game || (command.round ?? round) !== round) {
    return refuse("stale_round", "The game has moved on since then. Look at the table and try again.");
  }
}

function carryOut(draft: Draft, actor: Person, command: Command): Refusal | undefined {
  switch (command.type) {
    case "join":
      return join(draft, { id: actor.id, name: actor.name, bot: false });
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
    case "add_bot":
      return join(draft, nextBot(draft.table));
    case "kick":
      return kick(draft, command.playerId);
    case "set_rules":
      return setRules(draft, command.rules);
    case "reset":
      resetGame(draft, actor.id);
  }
}

function leave(draft: Draft, playerId: string): Refusal | undefined {
  const seat = seatOf(draft.table, playerId);
  if (!seat) return NOT_SEATED;
  depart(draft, [seat], "left");
}

function kick(draft: Draft, playerId: string): Refusal | undefined {
  const seat = seatOf(draft.table, playerId);
  if (!seat) return refuse("not_seated", "That player has no seat at this table.");
  depart(draft, [seat], "kicked");
}

function mannerOf({ nonce }: { nonce?: string }): Manner {
  return nonce === undefined ? {} : { nonce };
}
