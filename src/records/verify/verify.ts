import { depart } from "../../game/departure.ts";
import { Draft } from "../../game/draft.ts";
import { openRound, start } from "../../game/play.ts";
import { living } from "../../game/seats.ts";
import { isPlaying, type Placing, type Seat } from "../../game/table.ts";
import { commitmentOf, draw } from "../dice.ts";
import type { GameRecord, Interruption } from "../game-record.ts";
import { tableBefore } from "../table-before.ts";
import { nameIn } from "./movers.ts";
import { checkRoll } from "./roll.ts";

/** The first point where a record disagrees with its seed or the rules. `problem` may hold players' names. */
interface Mismatch {
  round: number;
  problem: string;
}

export type EndedRecord = GameRecord & { seed: string };

/** Plays the game again under the real rules, on the dice that its seed gives. */
export function findMismatch(record: EndedRecord): Mismatch | undefined {
  if (commitmentOf(record.seed) !== record.commitment) {
    return { round: 1, problem: "the seed does not match the commitment, so no roll from here on is the promised one" };
  }
  const draft = startGame(record);
  if (draft.table.perilId !== record.firstPerilId) {
    const [drawn, recorded] = [draft.table.perilId, record.firstPerilId].map((id) => nameIn(draft.table, id));
    return { round: 1, problem: `the seed puts ${drawn} in peril first, but the record says ${recorded}` };
  }

  const pending = [...record.interruptions];
  let lastRound = 0;
  for (let afterRolls = 0; afterRolls <= record.rolls.length; afterRolls++) {
    const later = pending.findIndex((interruption) => interruption.afterRolls !== afterRolls);
    const here = pending.splice(0, later < 0 ? pending.length : later);
    for (const group of groupsOf(here, record)) {
      const problem = applyInterruptions(draft, group, pending.length === 0 && afterRolls === record.rolls.length);
      if (problem) return { round: lastRound + 1, problem };
    }
    const roll = record.rolls[afterRolls];
    if (!roll) break;
    if (!isPlaying(draft.table)) return { round: roll.round, problem: "this roll comes after the game had ended" };
    const { least, most } = roundsVoidedBy(here, record);
    if (roll.round > lastRound + 1 + most) return { round: lastRound + 1 + most, problem: "its roll is missing" };
    if (roll.round < lastRound + 1 + least) {
      return { round: roll.round, problem: "this roll is for a round that was already played or void" };
    }
    const problem = checkRoll(
      draft,
      roll,
      here.some(({ kind }) => kind === "picks_replaced"),
    );
    if (problem) return { round: roll.round, problem };
    lastRound = roll.round;
  }
  return checkEnding(draft, record, lastRound, pending);
}

function startGame(record: EndedRecord): Draft {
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

/** `isLast` is whether the record has no more rolls or interruptions after these. */
function applyInterruptions(draft: Draft, group: Group, isLast: boolean): string | undefined {
  const { table } = draft;
  const [{ kind }] = group;
  if (!isPlaying(table) || table.seats.length === 0) return "the record goes on after the game had ended";
  if (kind === "reset") {
    if (!isLast) return "the game was reset here, yet the record goes on";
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
  const ids = seats.map(({ id }) => id);
  // Nobody is timed while a roll is being revealed.
  if (kind === "timed_out" && table.phase === "reveal") openRound(draft);
  if (kind !== "picks_replaced") depart(draft, ids, kind);
}

function checkEnding(
  { table }: Draft,
  record: GameRecord,
  lastRound: number,
  unused: Interruption[],
): Mismatch | undefined {
  const final = record.interruptions.at(-1);
  const round = final?.afterRolls === record.rolls.length ? lastRound + 1 : lastRound;
  if (final?.kind !== "reset" && isPlaying(table) && unused.length === 0) {
    return { round: lastRound + 1, problem: "its roll is missing: the record stops before the game was decided" };
  }
  if (unused.length > 0) {
    return { round: lastRound + 1, problem: "a roll is missing, or the record's interruptions are out of order" };
  }
  const winnerId = table.lastGame?.winnerId ?? null;
  if (winnerId === record.winnerId) {
    const problem = checkPlacings(record, table.lastGame?.placings ?? []);
    return problem ? { round, problem } : undefined;
  }
  const [real, recorded] = [winnerId, record.winnerId].map((id) => nameIn({ seats: record.players }, id));
  return { round, problem: `the game ends here with ${real} as its winner, but the record says ${recorded}` };
}

function checkPlacings({ placings, players }: GameRecord, real: Placing[]): string | undefined {
  if (!placings) return undefined;
  if (placings.length !== real.length)
    return `the game places ${real.length} players, but the record places ${placings.length}`;
  const wrong = real.find(({ playerId, place }) => placeOf(placings, playerId) !== place);
  if (!wrong) return undefined;
  const [name, recorded] = [nameIn({ seats: players }, wrong.playerId), placeOf(placings, wrong.playerId)];
  return `${name} ends in place ${wrong.place}, but the record says ${recorded ?? "none"}`;
}

function placeOf(placings: Placing[], playerId: string | null): number | undefined {
  return placings.find((placing) => placing.playerId === playerId)?.place;
}

type Group = [Interruption, ...Interruption[]];

/** A record has no times, so where everyone picks at once, time-outs in a row are simultaneous unless placed apart. */
function groupsOf(interruptions: Interruption[], { rules, placings = [] }: GameRecord): Group[] {
  const groups: Group[] = [];
  for (const interruption of interruptions) {
    const previous = groups.at(-1);
    const together = rules.picking === "together" && interruption.kind === "timed_out";
    const samePlace = placeOf(placings, interruption.playerId) === placeOf(placings, previous?.[0].playerId ?? null);
    if (together && samePlace && previous?.[0].kind === "timed_out") previous.push(interruption);
    else groups.push([interruption]);
  }
  return groups;
}

/** How many round numbers the interruptions between two rolls can have used up. */
function roundsVoidedBy(interruptions: Interruption[], record: GameRecord): { least: number; most: number } {
  let least = 0;
  let most = 0;
  let mayBeInReveal = record.rules.pace !== "instant" && interruptions[0]?.afterRolls !== 0;
  for (const group of groupsOf(interruptions, record)) {
    const [{ kind }] = group;
    // Neither can happen while a roll is being revealed, so the next round had opened.
    if (kind === "timed_out" || kind === "picks_replaced") mayBeInReveal = false;
    if (kind === "picks_replaced" || kind === "reset") continue;
    if (!mayBeInReveal) least++;
    // Without placings, those in a group may have timed out one after another.
    most += record.placings?.length ? 1 : group.length;
  }
  return { least, most };
}
