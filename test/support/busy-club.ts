import type { Client } from "./client.ts";
import { enteredNight, FAST_RULES, playDeal, tellNight } from "./nights.ts";

/** Plays every game that is left, and gives the night as it ends. */
export async function finishNight(players: Client[], code: string) {
  let night = await players[0].get(`/api/nights/${code}`);
  while (night.endedAt === null) {
    const playing = night.tables.some(({ result }) => !result);
    night = await (playing
      ? playDeal(players, night)
      : players[0].get(`/api/nights/${code}?after=${night.seq}&wait=1`));
  }
  return night;
}

async function startNight(host: Client, code: string) {
  let night = await tellNight(host, code, "start");
  while (night.tables.length === 0) night = await host.get(`/api/nights/${code}?after=${night.seq}&wait=1`);
  return night;
}

/**
 * The first of four players owns a club, and the second co-hosts it. It has a table, a past season with a finished night, a
 * night in its first heat, and a weekly one planned for 300 days on. Gives their codes.
 */
export async function busyClub(players: Client[]) {
  const [owner, cohost] = players;
  const first = await enteredNight(players);
  const club = first.club.code;
  const path = `/api/clubs/${club}`;
  await owner.ok("POST", `${path}/commands`, { type: "set_cohost", playerId: cohost.id, cohost: true });
  const table = await owner.ok("POST", `${path}/tables`);
  await startNight(owner, first.code);
  await finishNight(players, first.code);
  await owner.ok("POST", `${path}/commands`, { type: "close_season", season: 1 });

  const plan = { heats: 1, tableSize: 3, breakSeconds: 0, rules: FAST_RULES };
  const startsAt = Date.now() + 300 * 24 * 60 * 60_000;
  const underWay = await owner.ok("POST", `${path}/nights`, plan);
  const planned = await owner.ok("POST", `${path}/nights`, { ...plan, startsAt, weekly: true });
  for (const player of players) for (const { code } of [underWay, planned]) await tellNight(player, code, "enter");
  await startNight(owner, underWay.code);
  return { club, table: table.code, finished: first.code, underWay: underWay.code, planned: planned.code };
}

/** The answers that hold a busy club's past and the night under way, without the server's time. */
export async function clubAnswers(reader: Client, { club, finished, underWay }) {
  const parts = ["standings?season=1", "standings?season=all", "seasons", "nights"];
  const paths = [...parts.map((part) => `clubs/${club}/${part}`), `nights/${finished}`, `nights/${underWay}`];
  const answers = {};
  for (const path of paths) {
    const { now: _, ...answer } = await reader.get(`/api/${path}`);
    answers[`/api/${path}`] = answer;
  }
  return answers;
}

/** Finishes the night under way. Gives what this season and all time then count: games played, and nights won. */
export async function totalsAfterNight(players: Client[], { club, underWay }) {
  await finishNight(players, underWay);
  const totals = {};
  for (const season of ["2", "all"]) {
    const { rows } = await players[0].get(`/api/clubs/${club}/standings?season=${season}`);
    totals[season] = ["games", "nightsWon"].map((column) => rows.reduce((sum, row) => sum + row[column], 0));
  }
  return totals;
}

/** Each of a busy club's two nights seats four in its heat and three in its final. */
export const TOTALS_AFTER_NIGHT = { 2: [7, 1], all: [14, 2] };
