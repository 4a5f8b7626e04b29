import { type Character, characterOf } from "./bots.ts";
import { classicOddsOf } from "./odds.ts";
import { pickAtRandom } from "./round.ts";
import { living } from "./seats.ts";
import type { Seat, Table } from "./table.ts";

// Whom a bot, or the table for a late player, aims a gift or a ghost's vote at in Vendetta.

type Random = () => number;
/** Narrows the rivals down to those it likes best. Chance decides among them, or among all if there are none. */
type Preference = (table: Table, me: Seat, rivals: Seat[]) => Seat[];

const ANYONE: Preference = () => [];

const PREFERENCES: Record<Character, { gift: Preference; vote: Preference }> = {
  calculating: {
    gift: (table, me, rivals) => best(rivals, (rival) => chanceIfGiftIsRolled(table, me, rival)),
    vote: (_, me, rivals) => best(rivals, ({ id, lives }) => lives + (id === me.vote ? 0.5 : 0)),
  },
  vengeful: {
    gift: (_, me, rivals) => firstOf(rivals, [({ id }) => id === me.grudgeId, ({ gift }) => gift?.targetId === me.id]),
    vote: (_, me, rivals) => firstOf(rivals, [({ id }) => id === me.grudgeId, ({ id }) => id === me.vote]),
  },
  chaotic: { gift: ANYONE, vote: ANYONE },
};

export function chooseTarget(what: "gift" | "vote", table: Table, me: Seat, random: Random): string | undefined {
  const rivals = living(table).filter(({ id }) => id !== me.id);
  const preferred = PREFERENCES[characterOf(me) ?? "chaotic"][what](table, me, rivals);
  return pickAtRandom(preferred.length > 0 ? preferred : rivals, 1, random)[0]?.id;
}

/** Every number is as likely as any other, so the best gift is the one that would leave the best position. */
function chanceIfGiftIsRolled({ seats, perilId }: Table, me: Seat, target: Seat): number {
  const after = seats.map((seat) =>
    seat === target && seat.id === perilId ? { ...seat, lives: seat.lives - 1 } : seat,
  );
  return classicOddsOf(after, target.id)[seats.findIndex(({ id }) => id === me.id)] ?? 0;
}

function best(seats: Seat[], score: (seat: Seat) => number): Seat[] {
  const scores = seats.map(score);
  return seats.filter((_, index) => scores[index] === Math.max(...scores));
}

function firstOf(seats: Seat[], tests: ((seat: Seat) => boolean)[]): Seat[] {
  return tests.map((test) => seats.filter(test)).find((found) => found.length > 0) ?? [];
}
