import { depart } from "../../game/departure.ts";
import { Draft } from "../../game/draft.ts";
import { start } from "../../game/play.ts";
import { living } from "../../game/seats.ts";
import { isPlaying, type Seat } from "../../game/table.ts";
import { commitmentOf, draw } from "../dice.ts";
import type { GameRecord, Interruption } from "../game-record.ts";
import { tableBefore } from "../table-before.ts";
import { groupsOf, roundsVoidedBy } from "./departures.ts";
import { faultInRoll, nameIn } from "./roll.ts";

/** The first place where a record parts from its seed or from the rules. `problem` may hold players' names. */
export interface Fault {
  round: number;
  problem: string;
}

export type EndedRecord = GameRecord & { seed: string };

/** Plays the game again under the real rules, on the dice that its seed gives. */
export function faultIn(record: EndedRecord): Fault | undefined {
  if (commitmentOf(record.seed) !== record.commitment) {
    return { round: 1, problem: "the seed does not match the commitment, so no roll from here on is the promised one" };
  }
  const draft = startedFrom(record);
  if (draft.table.perilId !== record.firstPerilId) {
    const [drawn, recorded] = [draft.table.perilId, record.firstPerilId].map((id) => nameIn(draft.table, id));
    return { round: 1, problem: `the seed puts ${drawn} in peril first, but the record says ${recorded}` };
  }

  const waiting = [...record.interruptions];
  let last = 0;
  for (let afterRolls = 0; afterRolls <= record.rolls.length; afterRolls++) {
    const later = waiting.findIndex((interruption) => interruption.afterRolls !== afterRolls);
    const here = waiting.splice(0, later < 0 ? waiting.length : later);
    for (const group of groupsOf(here, record.rules)) {
      const problem = interrupt(draft, group, waiting.length === 0 && afterRolls === record.rolls.length);
      if (problem) return { round: last + 1, problem };
    }
    const roll = record.rolls[afterRolls];
    if (!roll) break;
    if (!isPlaying(draft.table)) return { round: roll.round, problem: "this roll comes after the game had ended" };
    const { least, most } = roundsVoidedBy(here, record.rules);
    if (roll.round > last + 1 + most) return { round: last + 1 + most, problem: "its roll is missing" };
    if (roll.round < last + 1 + least) {
      return { round: roll.round, problem: "this roll is for a round that was already played or void" };
    }
    const problem = faultInRoll(draft, roll);
    if (problem) return { round: roll.round, problem };
    last = roll.round;
  }
  return faultInEnding(draft, record, last, waiting);
}

function startedFrom(record: EndedRecord): Draft {
  const dice = {
    draw: (label: string, sides: number) => draw(record.seed, label, sides),
    seed: () => record.seed,
    // Bots' picks come from the record, and no next game is opened.
    random: () => 0,
    nextCommitment: () => "",
  };
  // A record holds no times, so it is played without pauses.
  const table = tableBefore({ ...record, rules: { ...record.rules, pace: "instant" } });
  const draft = new Draft(table, { now: 0, dice });
  start(draft, record.startNonce);
  return draft;
}

/** `closing` is whether the record has no more rolls or interruptions after this place. */
function interrupt(draft: Draft, group: [Interruption, ...Interruption[]], closing: boolean): string | undefined {
  const { table } = draft;
  const [{ kind }] = group;
  if (!isPlaying(table) || table.seats.length === 0) return "the record goes on after the game had ended";
  if (kind === "reset") {
    if (!closing) return "the game was reset here, yet the record goes on";
    draft.add({ type: "game_reset", game: table.game, seed: draft.dice.seed(), byId: null });
    return undefined;
  }
  const seats: Seat[] = [];
  for (const { playerId } of group) {
    const seat = living(table).find(({ id }) => id === playerId);
    if (!seat || seats.includes(seat)) {
      return `${nameIn(table, playerId)} is recorded as "${kind}" but was not in the game at that point`;
    }
    if (seat.bot && kind === "timed_out") return `${seat.name} is a bot, and bots never time out`;
    seats.push(seat);
  }
  if (kind === "timed_out" && (table.rules.turnSeconds === 0 || table.rules.onTimeout !== "eliminate")) {
    return "somebody timed out, which this game's house rules do not allow";
  }
  if (kind !== "picks_replaced")
    depart(
      draft,
      seats.map(({ id }) => id),
      kind,
    );
}

function faultInEnding({ table }: Draft, record: GameRecord, last: number, strays: Interruption[]): Fault | undefined {
  const final = record.interruptions.at(-1);
  const round = final?.afterRolls === record.rolls.length ? last + 1 : last;
  if (final?.kind !== "reset" && isPlaying(table) && strays.length === 0) {
    return { round: last + 1, problem: "its roll is missing: the record stops before the game was decided" };
  }
  if (strays.length > 0) {
    return { round: last + 1, problem: "a roll is missing, or the record's interruptions are out of order" };
  }
  const winnerId = table.lastGame?.winnerId ?? null;
  if (winnerId === record.winnerId) return undefined;
  const [real, recorded] = [winnerId, record.winnerId].map((id) => nameIn({ seats: record.players }, id));
  return { round, problem: `the game ends here with ${real} as its winner, but the record says ${recorded}` };
}
