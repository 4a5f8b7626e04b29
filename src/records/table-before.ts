import { evolve, openedTable } from "../game/evolve.ts";
import type { HouseRules } from "../game/house-rules.ts";
import type { Player, Table } from "../game/table.ts";

interface Setup {
  number: number;
  rules: HouseRules;
  players: Player[];
  commitment: string;
}

/** A bare table with a game's players seated and ready, on which that game can be played again. */
export function tableBefore({ number, rules, players, commitment }: Setup): Table {
  let table = openedTable({ type: "table_opened", code: "", name: "", ownerId: "", rules, commitment, seq: 0, at: 0 });
  for (const { id: playerId, name, bot } of players) {
    table = evolve(table, { type: "joined", playerId, name, bot }, 0);
    table = evolve(table, { type: "readied", playerId, ready: true }, 0);
  }
  return { ...table, game: number };
}

/** A record holds the ghosts' votes only as they stood in each round. */
export function withVotes(table: Table, votes: Record<string, string>): Table {
  const byGhost = new Map(Object.entries(votes));
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, vote: byGhost.get(seat.id) ?? null })) };
}
