import { regularsAfter } from "./approval.ts";
import { clocksAfter } from "./clock.ts";
import type { EventOf, Fact, FactOf, TableEvent } from "./events.ts";
import { sameRules } from "./house-rules.ts";
import { modeOf } from "./modes.ts";
import { statusFrom, timingOf } from "./pacing.ts";
import { placingsOf } from "./placings.ts";
import { afterRemoval } from "./removal.ts";
import { reservationAfter } from "./reservation.ts";
import { holderOf, picksBySeat, withNonce } from "./round.ts";
import { isHidden, seatOf } from "./seats.ts";
import {
  type Listed,
  type Person,
  type Player,
  type Profile,
  type Queued,
  type Seat,
  type Table,
  TITLE,
} from "./table.ts";
import { isYetToChoose } from "./turns.ts";
import { seatsAfterGift, seatsAfterHaunting, votesIn, withoutLapsedVotes } from "./vendetta.ts";

export function openedTable(event: EventOf<"table_opened">): Table {
  const { code, name, ownerId, rules, commitment, seq, at } = event;
  return {
    code,
    name,
    seq,
    ownerId,
    clubCode: null,
    reservedBy: null,
    reservation: null,
    cohosts: [],
    banned: [],
    takedowns: [],
    approvalRequired: false,
    regulars: [],
    locked: false,
    oddsHidden: false,
    reactionsAllowed: true,
    language: "en",
    rules,
    game: 1,
    commitment,
    phase: "lobby",
    seats: [],
    queue: [],
    seatedFromQueue: [],
    exits: [],
    botsSeated: 0,
    round: null,
    perilId: null,
    status: TITLE,
    movedAt: at,
    revealUntil: 0,
    changedAt: at,
    clocks: [],
    leaderboardSeq: 0,
    removalSeq: 0,
    lastRoll: null,
    lastGame: null,
  };
}

/** Folds a log, from its start or from a table that it continues. */
export function replay(events: TableEvent[], from?: Table): Table {
  if (from) return events.reduce((table, event) => evolve(table, event, event.at), from);
  const [first, ...rest] = events;
  if (first?.type !== "table_opened") throw new Error("A table's log must begin with its opening.");
  return replay(rest, openedTable(first));
}

/** Applies a fact. It checks nothing and decides nothing: that was done before the fact was stored. */
export function evolve(table: Table, fact: Fact, at: number): Table {
  const next = { ...table, ...changesOf(table, fact, at), seq: table.seq + 1, changedAt: at };
  next.reservation = reservationAfter(next, fact);
  return { ...next, clocks: clocksAfter(next, fact, at), regulars: regularsAfter(next, fact) };
}

function changesOf(table: Table, fact: Fact, at: number): Partial<Table> {
  switch (fact.type) {
    case "table_opened":
    case "warned":
    case "came_back":
    case "displays_refreshed":
      return {};
    case "joined": {
      const { playerId: id, name, bot } = fact;
      const seat = freshSeat({ id, name, bot, picture: allowedPicture(table, fact.picture) }, table.rules.lives);
      return {
        seats: [...table.seats, seat],
        botsSeated: table.botsSeated + (bot ? 1 : 0),
        queue: without(table.queue, id),
        seatedFromQueue: [...table.seatedFromQueue, ...table.queue.filter((person) => person.id === id)],
      };
    }
    case "unseated":
      if (table.phase !== "lobby")
        return { seats: withoutLapsedVotes(updateSeat(table, fact.playerId, { gone: true })) };
      return {
        seats: without(table.seats, fact.playerId),
        seatedFromQueue: without(table.seatedFromQueue, fact.playerId),
      };
    case "queued": {
      const { playerId: id, name, following = false, pending } = fact;
      const picture = allowedPicture(table, fact.picture);
      return { queue: [...table.queue, { id, name, picture, following, ...(pending && { pending }) }] };
    }
    case "approval_set":
      return { approvalRequired: fact.required };
    case "admission_set":
      return {
        queue: table.queue.map((each) => (each.id === fact.playerId ? afterAdmission(table, each, fact) : each)),
      };
    case "unqueued":
      return { queue: without(table.queue, fact.playerId) };
    case "readied":
      return {
        seats: updateSeat(table, fact.playerId, { ready: fact.ready }),
        seatedFromQueue: fact.ready ? without(table.seatedFromQueue, fact.playerId) : table.seatedFromQueue,
      };
    case "rules_set":
      if (sameRules(table.rules, fact.rules)) return {};
      return { rules: fact.rules, seats: table.seats.map((seat) => freshSeat(seat, fact.rules.lives)) };
    case "game_started":
      return {
        phase: "picking",
        perilId: fact.perilId,
        status: statusFrom(table, "peril_selected", at),
        lastRoll: null,
        seatedFromQueue: [],
      };
    case "round_opened": {
      const picksEach = modeOf(table).picksEach(seatOf(table, table.perilId)?.lives ?? 0);
      const round = { number: fact.round, die: fact.die, picksEach, nonces: [] };
      const seats = table.seats.map(({ gift: _gift, hauntedWith: _number, ...seat }) => ({ ...seat, picks: [] }));
      return { phase: "picking", round, seats, movedAt: at };
    }
    case "picked":
      return afterChoice(table, updateSeat(table, fact.playerId, { picks: fact.numbers }), roundAfter(table, fact), at);
    case "gave": {
      const round = roundAfter(table, fact);
      const seats = seatsAfterGift(table.seats, fact.playerId, fact.targetId, fact.numbers);
      return afterChoice(table, seats, round && { ...round, votes: votesIn(seats) }, at);
    }
    case "voted":
      return { seats: updateSeat(table, fact.playerId, { vote: fact.targetId }) };
    case "haunted":
      return { seats: seatsAfterHaunting(table.seats, fact) };
    case "rolled":
      return afterRoll(table, fact, at);
    case "departed": {
      const out = { lives: 0, out: fact.reason, gone: true, excused: fact.excused };
      const exits = withExit(table, fact.playerId, fact.reason === "timed_out");
      const seats = withoutLapsedVotes(updateSeat(table, fact.playerId, out));
      return { seats, perilId: fact.heirId ?? table.perilId, exits };
    }
    case "status_ended":
      return { status: TITLE };
    case "game_ended":
      return afterVictory(table, fact, at);
    case "game_reset":
      return { seats: [], seatedFromQueue: [], lastRoll: null, lastGame: null };
    case "lobby_opened": {
      const seats = table.seats.filter((seat) => !seat.gone).map((seat) => freshSeat(seat, table.rules.lives));
      const { game, commitment } = fact;
      return { phase: "lobby", game, commitment, seats, exits: [], round: null, perilId: null, status: TITLE };
    }
    case "picks_replaced":
      if (fact.targetId) return { seats: seatsAfterGift(table.seats, fact.playerId, fact.targetId, fact.numbers) };
      return { seats: updateSeat(table, fact.playerId, { picks: fact.numbers }) };
    case "lock_set":
      return { locked: fact.locked };
    case "clocks_restarted":
      return { clocks: [] };
    case "odds_set":
      return { oddsHidden: fact.hidden };
    case "language_set":
      return { language: fact.language };
    case "reactions_set":
      return { reactionsAllowed: fact.allowed };
    case "table_renamed":
      return { name: fact.name };
    case "ban_set": {
      const { playerId: id, hidden } = fact;
      return {
        banned: setListed(table.banned, { ...listedBy(fact), ...(hidden && { hidden }) }, fact.banned),
        cohosts: without(table.cohosts, id),
        leaderboardSeq: hidden || isHidden(table, id) ? table.seq + 1 : table.leaderboardSeq,
      };
    }
    case "cohost_set":
      return { cohosts: setListed(table.cohosts, listedBy(fact), fact.cohost) };
    case "club_set":
      return { clubCode: fact.clubCode };
    case "owner_set":
      return { ownerId: fact.playerId };
    case "seats_reserved":
      return { reservedBy: fact.reservedBy, seats: [], seatedFromQueue: [] };
    case "seats_released":
      return { reservedBy: null, seats: [] };
    case "profile_changed": {
      const { playerId, name } = fact;
      const profile = { name, picture: allowedPicture(table, fact.picture) };
      return {
        seats: updateSeat(table, playerId, profile),
        queue: table.queue.map((person) => (person.id === playerId ? { ...person, ...profile } : person)),
        cohosts: table.cohosts.map((cohost) => (cohost.id === playerId ? { ...cohost, name } : cohost)),
        leaderboardSeq: table.seq + 1,
      };
    }
    case "picture_removed":
      return {
        seats: updateSeat(table, fact.playerId, { picture: null }),
        takedowns: [
          ...table.takedowns.slice(fact.forgetsOldest ? 1 : 0),
          { playerId: fact.playerId, picture: fact.picture },
        ],
      };
    case "profile_removed":
      return afterRemoval(table, fact);
    case "leaderboard_changed":
    case "leaderboard_edited":
      return { leaderboardSeq: table.seq + 1 };
    case "clock_set_back":
      return timesSetBack(table, fact.by);
  }
}

function timesSetBack({ movedAt, revealUntil, status, clocks }: Table, by: number): Partial<Table> {
  return {
    movedAt: movedAt - by,
    revealUntil: revealUntil - by,
    status: status.until === null ? status : { ...status, until: status.until - by },
    clocks: clocks.map((clock) => ({ ...clock, since: clock.since - by, warnedAt: clock.warnedAt - by })),
  };
}

function afterAdmission(table: Table, { id, following }: Queued, fact: FactOf<"admission_set">): Queued {
  const person = { id, name: fact.name, picture: allowedPicture(table, fact.picture), following };
  return fact.admitted ? person : { ...person, pending: true };
}

function afterChoice(table: Table, seats: Seat[], round: Table["round"], at: number): Partial<Table> {
  const yetToChoose = seats.filter((seat) => isYetToChoose(table, seat));
  // Where all pick at once, one player's pick is no reason for a bot to begin its pause again.
  const movedAt = table.rules.picking === "together" && yetToChoose.some(({ bot }) => bot) ? table.movedAt : at;
  return { seats, round, phase: yetToChoose.length === 0 ? "rolling" : "picking", movedAt };
}

function afterRoll(table: Table, roll: FactOf<"rolled">, at: number): Partial<Table> {
  const { playerId, round, die, value, outcome, lives } = roll;
  const rolled = roundAfter(table, roll);
  const nonces = rolled?.nonces ?? [];
  const wronged = holderOf(table.seats, value);
  const blamed = wronged && roll.giverId ? updateSeat(table, wronged.id, { grudgeId: roll.giverId }) : table.seats;
  const details = modeOf(table).rollDetails(table);
  return {
    phase: "reveal",
    seats: withoutLapsedVotes(
      updateSeat({ seats: blamed }, playerId, { lives, out: lives === 0 ? "eliminated" : null }),
    ),
    exits: lives === 0 ? withExit(table, playerId, false) : table.exits,
    round: rolled,
    perilId: roll.perilId,
    status: statusFrom(table, lives === 0 ? "elimination" : outcome, at),
    movedAt: at,
    revealUntil: at + timingOf(table).reveal,
    lastRoll: { round, die, perilId: playerId, picks: picksBySeat(table.seats), nonces, value, outcome, ...details },
  };
}

function afterVictory(table: Table, { game, winnerId, byDefault }: FactOf<"game_ended">, at: number): Partial<Table> {
  return {
    phase: "finished",
    leaderboardSeq: table.seq + 1,
    perilId: null,
    // A deciding roll has already set how long its status lasts.
    status: { kind: "victory", until: (byDefault ? statusFrom(table, "victory", at) : table.status).until ?? at },
    lastGame: {
      number: game,
      winnerId,
      winnerName: seatOf(table, winnerId)?.name ?? null,
      byDefault,
      placings: placingsOf(table),
    },
  };
}

function roundAfter({ round }: Table, move: FactOf<"picked" | "gave" | "rolled">): Table["round"] {
  return round && { ...round, nonces: withNonce(round.nonces, move) };
}

function withExit({ exits, round }: Table, playerId: string, timedOut: boolean): Table["exits"] {
  return [...exits, { playerId, round: round?.number ?? 0, timedOut }];
}

function without<One extends Person>(people: One[], playerId: string): One[] {
  return people.filter(({ id }) => id !== playerId);
}

function allowedPicture(table: Table, picture?: string | null): string | null {
  return picture && table.takedowns.every((each) => each.picture !== picture) ? picture : null;
}

function listedBy({ playerId: id, name, byClub, alsoOwn }: FactOf<"ban_set" | "cohost_set">): Listed {
  return { id, name, ...(byClub && { byClub }), ...(alsoOwn && { alsoOwn }) };
}

function setListed<One extends Person>(people: One[], person: One, listed: boolean): One[] {
  const others = without(people, person.id);
  return listed ? [...others, person] : others;
}

function freshSeat({ id, name, bot, picture = null }: Player & Profile, lives: number): Seat {
  return { id, name, bot, picture, ready: bot, lives, picks: [], out: null, gone: false, excused: false };
}

function updateSeat(table: Pick<Table, "seats">, playerId: string, change: Partial<Seat>): Seat[] {
  return table.seats.map((seat) => (seat.id === playerId ? { ...seat, ...change } : seat));
}
