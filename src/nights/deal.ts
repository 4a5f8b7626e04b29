import { MIN_PLAYERS } from "../game/house-rules.ts";
import { pickAtRandom } from "../game/round.ts";
import type { Deal, DealtTable, Entrant } from "./night.ts";

/** The tables that a deal may use, by code, and its chance. */
export interface DealInputs {
  /** Those that are online. */
  inWorld: string[];
  /** At least `spareTablesFor` the night. */
  spare: string[];
  /** A fraction from 0 up to 1. */
  random(): number;
}

type Player = Pick<Entrant, "id" | "avatar">;

export function shuffled<One>(items: One[], { random }: Pick<DealInputs, "random">): One[] {
  return pickAtRandom(items, items.length, random);
}

/** In the same order, without the avatars that the in-world tables cannot hold. */
export function withSeats<One extends Player>(players: One[], tableSize: number, { inWorld }: DealInputs): One[] {
  const unseated = new Set(players.filter(({ avatar }) => avatar).slice(inWorld.length * tableSize));
  return players.filter((player) => !unseated.has(player));
}

/** Deals at random to the fewest tables, as evenly as the avatars allow. It takes at least two who have seats. */
export function dealTo(players: Player[], tableSize: number, inputs: DealInputs): Pick<Deal, "tables" | "sittingOut"> {
  const seated = withSeats(shuffled(players, inputs), tableSize, inputs);
  let tables = fill(seated, tableSize, inputs);
  // Avatars have filled their tables, and one player is left over. Anyone may be the one to sit out.
  if (tables.some(({ playerIds }) => playerIds.length < MIN_PLAYERS)) {
    tables = fill(shuffled(seated, inputs).slice(1), tableSize, inputs);
  }
  const dealt = new Set(tables.flatMap(({ playerIds }) => playerIds));
  return {
    tables: tables.map((table) => ({ ...table, playerIds: shuffled(table.playerIds, inputs) })),
    sittingOut: players.map(({ id }) => id).filter((id) => !dealt.has(id)),
  };
}

function fill(players: Player[], tableSize: number, inputs: DealInputs): DealtTable[] {
  const count = Math.ceil(players.length / tableSize);
  const avatars = players.filter(({ avatar }) => avatar);
  const inWorld = inputs.inWorld.slice(0, Math.min(count, avatars.length));
  const codes = [...inWorld, ...inputs.spare].slice(0, count);
  const tables = codes.map((code): DealtTable => ({ code, playerIds: [], inWorld: inWorld.includes(code) }));
  for (const { id, avatar } of [...avatars, ...players.filter((player) => !player.avatar)]) {
    const choices = tables.filter((table) => table.inWorld || !avatar);
    const emptiest = choices.reduce((best, table) => (table.playerIds.length < best.playerIds.length ? table : best));
    emptiest.playerIds.push(id);
  }
  return tables;
}
