import { describe, expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { Client } from "../support/client.ts";
import { crowdOf } from "../support/game.ts";
import { enteredNight, playDeal, tellNight } from "../support/nights.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();
const stranger = new Client(server.url);
const viewOf = (night) => stranger.get(`/api/nights/${night.code}`);
const refusalOf = async (...request) => {
  const { status, body } = await request[0].request(...request.slice(1));
  return [status, body.error?.reason];
};

async function startedNight(count, plan = {}) {
  const players = await newPlayers(server, ...crowdOf(count));
  const night = await tellNight(players[0], (await enteredNight(players, plan)).code, "start");
  return { players, host: players[0], night, table: night.tables[0] };
}

test("28 people play two heats and a final, and the club's standings count each game once", async () => {
  let { players, night } = await startedNight(28, { heats: 2, tableSize: 10 });
  const points = Object.fromEntries(players.map(({ id }) => [id, 0]));
  for (const heat of [1, 2]) {
    const { tables } = night;
    expect(night).toMatchObject({ phase: "heat", heat });
    expect(tables.map(({ playerIds }) => playerIds.length)).toEqual([10, 9, 9]);
    night = await playDeal(players, night);
    for (const { code, game } of tables) {
      const { placings } = await stranger.get(`/api/tables/${code}/games/${game}`);
      for (const { playerId, place } of placings)
        points[playerId] += (100 * (placings.length - place)) / (placings.length - 1);
    }
  }
  for (const row of night.standings) expect(row.points).toBeCloseTo(points[row.playerId], 9);
  const [final] = night.tables;
  expect(night.phase).toBe("final");
  expect(final.playerIds.toSorted()).toEqual(
    night.standings
      .slice(0, 10)
      .map(({ playerId }) => playerId)
      .sort(),
  );
  const outsider = players.find(({ id }) => !final.playerIds.includes(id));
  for (const type of ["join", "queue"]) expect(await outsider.refusal(final.code, { type })).toBe("game_in_progress");

  night = await playDeal(players, night);
  const { winnerId } = await stranger.get(`/api/tables/${final.code}/games/${final.game}`);
  expect(night).toMatchObject({ phase: "finished", championId: winnerId });
  const { rows } = await stranger.get(`/api/clubs/${night.club.code}/standings`);
  expect(rows.reduce((sum, { games }) => sum + games, 0)).toBe(28 + 28 + 10);
  expect(rows.filter(({ nightsWon }) => nightsWon > 0)).toMatchObject([{ playerId: winnerId, nightsWon: 1 }]);
  expect((await stranger.get(`/api/clubs/${night.club.code}/nights`)).nights).toMatchObject([{ championId: winnerId }]);
});

describe("planning", () => {
  test("a night is Quick unless told otherwise, and takes a time in either form", async () => {
    const [host] = await newPlayers(server, "Ann");
    const startsAt = Math.ceil(Date.now() / 1000) * 1000 + 86_400_000;
    const night = await enteredNight([host], { rules: undefined, startsAt: new Date(startsAt).toISOString() });
    expect(night).toMatchObject({ phase: "open", heat: 0, tables: [], championId: null, rules: QUICK_RULES, startsAt });
    expect((await stranger.get(`/api/nights/${night.code.toLowerCase()}`)).code).toBe(night.code);
  });

  test.each([
    [{ heats: 6 }, "bad_field"],
    [{ tableSize: 2 }, "bad_field"],
    [{ breakSeconds: -1 }, "bad_field"],
    [{ startsAt: "Friday" }, "bad_field"],
    [{ rules: { turnSeconds: 0 } }, "night_needs_clock"],
    [{ startsAt: 1_800_000_000 }, "starts_in_past"],
    [{ startsAt: 9e15 }, "starts_too_late"],
    [{ weekly: true }, "weekly_needs_time"],
  ])("%j is refused", async (plan, reason) => {
    const [host] = await newPlayers(server, "Ann");
    const { code } = await host.ok("POST", "/api/clubs", { name: "Club" });
    const body = { heats: 1, tableSize: 3, ...plan };
    expect(await refusalOf(host, "POST", `/api/clubs/${code}/nights`, body)).toEqual([400, reason]);
  });

  test("only hosts plan, start and cancel", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    const { code, club } = await enteredNight(players);
    const refused = [403, "night_hosts_only"];
    expect(await refusalOf(players[1], "POST", `/api/clubs/${club.code}/nights`, { heats: 1, tableSize: 3 })).toEqual(
      refused,
    );
    expect(await refusalOf(players[1], "POST", `/api/nights/${code}/commands`, { type: "cancel" })).toEqual(refused);
    expect(await refusalOf(stranger, "GET", "/api/nights/BBBBBB")).toEqual([404, "no_such_night"]);
  });

  test("the calendar file holds the time, and the club's name as text", async () => {
    const [host] = await newPlayers(server, "Ann");
    const startsAt = Math.ceil(Date.now() / 60_000) * 60_000 + 86_400_000;
    const { code, club } = await enteredNight([host], { startsAt, weekly: true });
    await host.ok("POST", `/api/clubs/${club.code}/commands`, { type: "rename", name: "A;B,C\\D 夜" });
    const { text, headers } = await stranger.request("GET", `/api/nights/${code}/calendar.ics`);
    expect(headers.get("content-type")).toBe("text/calendar; charset=utf-8");
    expect(text).toContain(`DTSTART:${new Date(startsAt).toISOString().replace(/[-:]|\.000/g, "")}\r\n`);
    expect(text).toContain("SUMMARY:Peril Dice night at A\\;B\\,C\\\\D 夜\r\n");

    const { nextCode } = await tellNight(host, code, "cancel");
    expect(await viewOf({ code: nextCode })).toMatchObject({ phase: "open", startsAt: startsAt + 7 * 86_400_000 });
  });
});

describe("during a heat", () => {
  test("a table cannot be locked, and one that is reset gives its players 50 each", async () => {
    const { host, night, table } = await startedNight(3, { breakSeconds: 600 });
    expect(await host.refusal(table.code, { type: "lock", locked: true })).toBe("game_in_progress");
    await host.send(table.code, { type: "reset", what: "game" });
    expect(await viewOf(night)).toMatchObject({ upNext: "final", standings: Array(3).fill({ points: 50 }) });
    expect((await tellNight(host, night.code, "start")).phase).toBe("final");
  });

  test("whoever withdraws or is removed gives up their seat", async () => {
    const { players, host, night, table } = await startedNight(4, { tableSize: 4 });
    await tellNight(players[1], night.code, "withdraw");
    await tellNight(host, night.code, "remove", { playerId: players[2].id });
    const seats = (await host.view(table.code)).players;
    expect(players.map(({ id }) => seats.find((seat) => seat.id === id).out)).toEqual([null, "left", "kicked", null]);
    expect((await playDeal(players, night)).tables[0].playerIds.sort()).toEqual([host.id, players[3].id].sort());
  });

  test("someone banned at one of its tables is out of the night", async () => {
    const { players, host, night, table } = await startedNight(3, { heats: 2 });
    await host.send(table.code, { type: "kick", playerId: players[1].id, ban: true });
    expect((await playDeal(players, night)).tables[0].playerIds).not.toContain(players[1].id);
    const entering = await refusalOf(players[1], "POST", `/api/nights/${night.code}/commands`, { type: "enter" });
    expect(entering).toEqual([403, "banned_from_club"]);
  });

  test("cancelling calls the games off and frees the tables", async () => {
    const { host, night, table } = await startedNight(2);
    expect(await tellNight(host, night.code, "cancel")).toMatchObject({ phase: "cancelled", tables: [] });
    expect(await host.view(table.code)).toMatchObject({ phase: "lobby", players: [], reservedBy: null });
    expect((await stranger.get(`/api/clubs/${night.club.code}/standings`)).rows).toEqual([]);
  });

  test("a waiting request hears of a change, and `top` keeps the caller's own row", async () => {
    const { players, night } = await startedNight(5, { heats: 2 });
    const [late] = await newPlayers(server, "Late");
    const waiting = late.get(`/api/nights/${night.code}?after=${night.seq}&wait=25&top=2`);
    await tellNight(late, night.code, "enter");
    const { standings, entrants } = await waiting;
    expect([standings.map(({ playerId }) => playerId), entrants]).toEqual([[players[0].id, players[1].id, late.id], 6]);
    expect((await stranger.get(`/api/nights/${night.code}/games`)).games).toMatchObject(Array(2).fill({ round: 1 }));
  });
});
