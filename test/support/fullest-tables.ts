// Tables and club nights at their wordiest, for checking that every language fits.
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { HOST, lobbyOf } from "./game.ts";

/** 31 characters is the most that a display name has. */
const personAt = (index: number) => ({
  id: `player${index}`,
  name: `${index} Maximiliana Wolkenstein-Rodeneg`.slice(0, 31),
});
const CROWD = Array.from({ length: 24 }, (_, index) => (index ? personAt(index) : { ...personAt(0), id: HOST }));

export const LEADERS = CROWD.map(({ id, name }) => ({ playerId: id, name, wins: 1234, losses: 5678 }));

/** A view of each phase with so many seated, as the game goes from a full lobby to its winner, and its events. */
export function fullestTable(mode: "classic" | "vendetta", seats: number) {
  const seated = CROWD.slice(0, seats);
  const rules = { mode, pace: "classic", picking: "together", turnSeconds: 120, onTimeout: "autoplay" } as const;
  const table = lobbyOf(seated, { rules }).send(HOST, { type: "set_cohost", playerId: seated[1].id, cohost: true });
  table.send(CROWD[20], { type: "queue" }).send(HOST, { type: "kick", playerId: CROWD[20].id, ban: true });
  const views = new Map<string, TableView>();
  const keep = () => {
    const { phase, status, locked, players, queue, lastGame } = table.view;
    const alive = players.filter(({ lives }) => lives > 0).length;
    const stage = [phase, status.kind, locked, alive === seats, alive === 2, queue.length > 0, !!lastGame];
    views.set(stage.join(), { ...table.view, players: players.map((player) => ({ ...player, picture: "picture" })) });
  };
  keep();
  table.onChange = keep;
  table.lock().lock(false).start(HOST);
  for (const person of CROWD.slice(10, 18)) table.send(person, { type: "queue" });
  table.send(HOST, { type: "require_approval", required: true });
  for (const person of CROWD.slice(21)) table.send(person, { type: "queue" });
  table.finish();
  return { views: [...views.values()], events: table.log, people: CROWD };
}

/** The club of table TEST at each stage of a night. */
export function fullestClubs() {
  const name = "The Ancient and Honourable Society of the Die";
  const tables = ["TEST", "OTHER"].map((code, index) => ({ code, name, letter: "AB"[index], online: true }));
  const dealtAt = (code: string) => [{ code, playerIds: CROWD.map(({ id }) => id), result: null, inWorld: true }];
  const standingsOf = (status: string) => LEADERS.map((row) => ({ ...row, status, place: 100, points: 433.3 }));
  const usual = {
    ...{ code: "NIGHT", phase: "heat", heat: 4, heats: 5, entrants: 200, rules: QUICK_RULES, hostIds: [HOST] },
    ...{
      now: 0,
      upNext: null,
      dealAt: null,
      takesEntries: true,
      tables: [],
      sittingOut: [],
      standings: standingsOf("in"),
    },
  };
  const stages = [
    { phase: "open", upNext: "heat", standings: [] },
    { phase: "open", upNext: "heat", dealAt: 0 },
    { phase: "open", upNext: "heat", dealAt: 80 * 60_000 },
    { tables: dealtAt("TEST") },
    { tables: dealtAt("OTHER") },
    { upNext: "heat", dealAt: 85_000, standings: standingsOf("absent") },
    { upNext: "final", dealAt: 85_000 },
    { upNext: "final", paused: true },
    { upNext: "final" },
    { phase: "final", tables: dealtAt("OTHER") },
    { phase: "finished", championId: HOST, championName: CROWD[0].name },
    { phase: "cancelled" },
  ];
  return stages.map((stage) => {
    const shownNight = { ...usual, ...stage };
    const night = ["finished", "cancelled"].includes(shownNight.phase) ? undefined : shownNight;
    return { code: "CLUB", name, season: 12, tables, night, shownNight };
  });
}
