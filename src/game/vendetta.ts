import type { Draft } from "./draft.ts";
import type { FactOf } from "./events.ts";
import { type RuleRefusal, refuse } from "./refusal.ts";
import {
  freeNumbers,
  holderOf,
  type MoveOptions,
  pickAtRandom,
  picksEachFor,
  roundTheTable,
  safeNumbers,
} from "./round.ts";
import { living, seatOf } from "./seats.ts";
import { isPlaying, type PublicSeat, type PublicTable, type Roll, type Seat, type Table } from "./table.ts";

// The rules of Vendetta: all that differs from Classic. Players give their numbers to others, and the dead vote.

/** With three, ten players would fill the d30, and could keep the roller from ever losing a life. */
const MOST_NUMBERS = 2;

export function giftSizeFor(perilLives: number): number {
  return Math.min(picksEachFor(perilLives), MOST_NUMBERS);
}

export function isDuel(table: { seats: PublicSeat[] }): boolean {
  return living(table).length === 2;
}

/** Eliminated by a roll, and still in their seat. */
export function isGhost(seat: PublicSeat): boolean {
  return seat.out === "eliminated" && !seat.gone;
}

/** Gifts and votes alike go to another player who is alive. */
export function checkTarget(table: PublicTable, playerId: string, targetId: string): RuleRefusal | undefined {
  if (targetId === playerId) return refuse("target_is_you");
  if (!seatOf(table, targetId)?.lives) return refuse("target_not_alive");
}

export function checkHaunt(table: PublicTable, playerId: string, targetId: string): RuleRefusal | undefined {
  const seat = seatOf(table, playerId);
  if (!seat) return refuse("not_seated");
  if (!isPlaying(table)) return refuse("no_game");
  return isGhost(seat) ? checkTarget(table, playerId, targetId) : refuse("not_a_ghost");
}

interface GiftOptions extends MoveOptions {
  /** The table takes free ones if none are named. */
  numbers?: number[] | undefined;
  duel?: true;
}

/** After the round's last gift, the ghosts' choice also gets the lowest free number. */
export function give(draft: Draft, playerId: string, targetId: string, { numbers, ...options }: GiftOptions): void {
  const free = (): number[] => freeNumbers(draft.table.seats, draft.table.round?.die ?? 0);
  const count = draft.table.round?.picksEach ?? 0;
  numbers ??= ascending(pickAtRandom(free(), count, () => draft.dice.random()));
  draft.add({ type: "gave", playerId, targetId, numbers, ...options });

  const hauntedId = draft.table.phase === "rolling" ? mostVotedFor(draft.table) : undefined;
  const [number] = free();
  if (hauntedId && number) draft.add({ type: "haunted", playerId: hauntedId, number });
}

/** With two left there is nobody to choose, so the table makes both gifts. */
export function giveInDuel(draft: Draft): void {
  const [roller, rival] = roundTheTable(living(draft.table), draft.table.perilId);
  if (!roller || !rival) return;
  give(draft, roller.id, rival.id, { duel: true });
  give(draft, rival.id, roller.id, { duel: true });
}

/** The ids of the ghosts who vote to haunt this player. */
export function votersFor(seats: PublicSeat[], playerId: string): string[] {
  return seats.filter(({ vote }) => vote === playerId).map(({ id }) => id);
}

/** Whom the votes would haunt now. A tie haunts nobody, and nor does a duel, which one vote would make 69 to 31. */
export function mostVotedFor(table: { seats: PublicSeat[] }): string | undefined {
  const [most, next] = living(table)
    .map(({ id }) => ({ id, votes: votersFor(table.seats, id).length }))
    .sort((a, b) => b.votes - a.votes);
  return most && next && most.votes > next.votes && !isDuel(table) ? most.id : undefined;
}

/** Whose doing a number is: its giver's, or the ghosts'. In a duel nobody chose anything. */
export function blameFor(seats: PublicSeat[], value: number): Pick<FactOf<"rolled">, "giverId" | "haunted"> {
  if (holderOf(seats, value)?.hauntedWith === value) return { haunted: true };
  const giver = seats.find(({ gift }) => gift?.numbers.includes(value));
  return giver && !isDuel({ seats }) ? { giverId: giver.id } : {};
}

/** The same for a roll that has been made. Null is the ghosts, and undefined is nobody. */
export function culpritOf(roll: Roll): string | null | undefined {
  if (roll.haunting?.number === roll.value) return null;
  return Object.entries(chosenGiftsOf(roll)).find(([, { numbers }]) => numbers.includes(roll.value))?.[0];
}

/** Everyone alive gives, so two gifts are a duel's. */
export function wasDuel({ gifts = {} }: Roll): boolean {
  return Object.keys(gifts).length === 2;
}

/** None in a duel, whose gifts the table made. */
export function chosenGiftsOf(roll: Roll): NonNullable<Roll["gifts"]> {
  return wasDuel(roll) ? {} : (roll.gifts ?? {});
}

/** As the numbers lie now: for a rival, the chance that the peril lands on them, and for the roller, of losing a life. */
export function riskAgainst(seat: PublicSeat, seats: PublicSeat[], perilId: string | null, die: number): number {
  if (seat.id !== perilId) return seat.picks.length / die;
  return 1 - safeNumbers(seats, perilId).length / die;
}

// The rest is what each fact does to the seats.

/** A gift that the host replaces takes its old numbers back first. */
export function seatsAfterGift(seats: Seat[], playerId: string, targetId: string, numbers: number[]): Seat[] {
  const old = seatOf({ seats }, playerId)?.gift?.numbers ?? [];
  return seats.map((seat) => {
    if (seat.id === playerId) return { ...seat, gift: { targetId, numbers } };
    if (seat.id !== targetId) return seat;
    return { ...seat, picks: ascending([...seat.picks.filter((held) => !old.includes(held)), ...numbers]) };
  });
}

export function seatsAfterHaunting(seats: Seat[], { playerId, number }: FactOf<"haunted">): Seat[] {
  return seats.map((seat) =>
    seat.id === playerId ? { ...seat, picks: ascending([...seat.picks, number]), hauntedWith: number } : seat,
  );
}

/** A vote stands until its target is out or its ghost has lost their seat. */
export function withoutLapsedVotes(seats: Seat[]): Seat[] {
  return seats.map((seat) => {
    if (!seat.vote || (!seat.gone && seatOf({ seats }, seat.vote)?.lives)) return seat;
    const { vote: _lapsed, ...rest } = seat;
    return rest;
  });
}

/** By ghost. */
export function votesIn(seats: PublicSeat[]): Record<string, string> {
  return Object.fromEntries(seats.flatMap(({ id, vote }) => (vote ? [[id, vote]] : [])));
}

/** What a roll keeps of its round, beside who held what. */
export function vendettaIn({ seats, round }: Table): Pick<Roll, "gifts" | "votes" | "haunting"> {
  const [haunting = null] = seats.flatMap(({ id, hauntedWith }) =>
    hauntedWith ? [{ playerId: id, number: hauntedWith }] : [],
  );
  const gifts = Object.fromEntries(seats.flatMap(({ id, gift }) => (gift ? [[id, gift]] : [])));
  return { gifts, votes: round?.votes ?? {}, haunting };
}

function ascending(numbers: number[]): number[] {
  return numbers.sort((a, b) => a - b);
}
