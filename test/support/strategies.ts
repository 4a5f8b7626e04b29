import { living, seatOf } from "../../src/game/seats.ts";
import type { Seat, Table } from "../../src/game/table.ts";
import { chooseTarget } from "../../src/game/targets.ts";
import { waitingFor } from "../../src/game/turns.ts";
import { crowdOf, lobbyOf, type TestTable } from "./game.ts";

/** Whom a player gives to in Vendetta. Chance decides if it names nobody. */
type Strategy = (table: TestTable, me: Seat) => string | undefined;

const rivalsOf = (table: Table, me: Seat): Seat[] => living(table).filter(({ id }) => id !== me.id);

export const STRATEGIES = {
  random: () => undefined,
  calculating: (table, me) =>
    chooseTarget("gift", table.state, { ...me, bot: true, name: "Cog" }, () => table.random()),
  atPeril: ({ peril }, me) => (peril && peril !== me.id ? peril : undefined),
  atMostLives(table, me) {
    const rivals = rivalsOf(table.state, me);
    const leaders = rivals.filter(({ lives }) => rivals.every((rival) => rival.lives <= lives));
    return leaders[Math.floor(table.random() * leaders.length)]?.id;
  },
} satisfies Record<string, Strategy>;

/** The share of seeded six-player games, with no ghost votes, that one player wins against five others. */
export function winShare(own: Strategy, others: Strategy, games: number): number {
  let wins = 0;
  for (let seedVariant = 1; seedVariant <= games; seedVariant++) {
    const table = lobbyOf(crowdOf(6), { seedVariant, rules: { mode: "vendetta" } }).start();
    while (table.state.phase !== "lobby") {
      const me = table.state.phase === "picking" ? seatOf(table.state, waitingFor(table.state)[0] ?? null) : undefined;
      const targetId = me && (me.id === "p1" ? own : others)(table, me);
      if (me && targetId) table.give(me.id, targetId);
      else table.playOn();
    }
    if (table.state.lastGame?.winnerId === "p1") wins++;
  }
  return wins / games;
}
