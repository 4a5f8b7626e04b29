import { describe, expect, test } from "vitest";
import { Client, moveIn } from "../support/client.ts";
import { crowdOf } from "../support/game.ts";
import { enteredNight } from "../support/nights.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

const [PLAYERS, HEATS, TABLE_SIZE] = [9, 5, 3];

/** Plays a night through all the servers in turn, and kills one a moment after each move that may end a deal. */
async function playThroughKills(servers) {
  const players = await newPlayers(servers[0], ...crowdOf(PLAYERS));
  const { code, club } = await enteredNight(players, { heats: HEATS, tableSize: TABLE_SIZE });
  let turn = 0;
  let kills = 0;
  const anyServer = () => new Client(servers[turn++ % servers.length].url);
  const post = (player, path, body) => Object.assign(anyServer(), { token: player.token }).request("POST", path, body);

  async function postAndKill(...request) {
    const server = servers[turn % servers.length];
    const sent = post(...request).catch(() => {});
    // Each kill comes a few requests later than the one before, so that they fall on different steps.
    for (let wait = 0; wait < kills % 6; wait++) await new Client(server.url).get("/healthz");
    await server.restart();
    await sent;
    kills++;
  }

  const games = new Map();
  const killedAt = new Set();
  let night = await anyServer().get(`/api/nights/${code}`);
  await postAndKill(players[0], `/api/nights/${code}/commands`, { type: "start" });
  while (night.phase !== "finished") {
    night = await anyServer().get(`/api/nights/${code}?after=${night.seq - 1}&wait=1`);
    if (night.phase === "open") await post(players[0], `/api/nights/${code}/commands`, { type: "start" });
    const open = night.tables.filter(({ result }) => !result);
    for (const table of night.tables) games.set(`${table.code}/games/${table.game}`, night.phase === "heat");
    for (const table of open) {
      const view = await anyServer().view(table.code);
      const mover = view.game === table.game && players.find(({ id }) => id === view.waitingFor[0]);
      if (!mover) continue;
      const inDuel = view.phase === "rolling" && view.players.filter(({ lives }) => lives > 0).length === 2;
      const step = `${table.code} ${table.game} ${view.round}`;
      const kills = inDuel && open.length === 1 && !killedAt.has(step);
      if (kills) killedAt.add(step);
      await (kills ? postAndKill : post)(mover, `/api/tables/${table.code}/commands`, moveIn(view));
    }
  }

  const points = Object.fromEntries(players.map(({ id }) => [id, 0]));
  for (const [path, isHeat] of games) {
    const { placings, winnerId } = await anyServer().get(`/api/tables/${path}`);
    if (isHeat) for (const { playerId, place } of placings) points[playerId] += 50 * (TABLE_SIZE - place);
    else expect(night.championId).toBe(winnerId);
  }
  expect(games.size).toBe((HEATS * PLAYERS) / TABLE_SIZE + 1);
  expect(Object.fromEntries(night.standings.map((row) => [row.playerId, row.points]))).toEqual(points);
  const { rows } = await anyServer().get(`/api/clubs/${club.code}/standings`);
  const total = (column) => rows.reduce((sum, row) => sum + row[column], 0);
  expect([total("wins"), total("games"), total("nightsWon")]).toEqual([games.size, games.size * TABLE_SIZE, 1]);
  expect(kills).toBeGreaterThan(1);
}

describe("a night goes on through kill -9", { timeout: 300_000 }, () => {
  test("on SQLite", async () => playThroughKills([await ownServer()]));

  test.runIf(hasPostgres)("on two servers that share PostgreSQL", async () => {
    const flags = ["--no-rate-limit", "--database-url", await usePostgres().newDatabase()];
    await playThroughKills(await Promise.all([ownServer(flags), ownServer(flags)]));
  });
});

test.runIf(hasPostgres)(
  "a crowd enters through two servers at once, and one takes over the night when the other dies",
  async () => {
    const flags = ["--no-rate-limit", "--database-url", await usePostgres().newDatabase()];
    const servers = await Promise.all([ownServer(flags), ownServer(flags)]);
    const [host, ...crowd] = await newPlayers(servers[0], ...crowdOf(40));
    const { code } = await enteredNight([host], { heats: 2, tableSize: 10, breakSeconds: 1 });
    const tell = (player, index, type) =>
      Object.assign(new Client(servers[index % 2].url), { token: player.token }).request(
        "POST",
        `/api/nights/${code}/commands`,
        { type },
      );
    const entries = await Promise.all(crowd.map((player, index) => tell(player, index, "enter")));
    expect(new Set(entries.map(({ status }) => status))).toEqual(new Set([200]));
    await Promise.all([tell(host, 0, "start"), tell(host, 1, "start")]);
    const read = () => new Client(servers[1].url).get(`/api/nights/${code}`);
    await expect.poll(read).toMatchObject({ heat: 1, entrants: 40, tables: Array(4).fill({ game: 1 }) });
    for (const table of (await read()).tables) await host.send(table.code, { type: "reset", what: "game" });
    await servers[0].kill();
    await expect.poll(read).toMatchObject({ heat: 2, standings: Array(40).fill({ points: 50 }) });
  },
);
