import { describe, expect, onTestFinished, test } from "vitest";
import { Client, moveIn, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { PostgresProcess } from "../support/postgres-process.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const at = (server, client) => Object.assign(new Client(server.url), { id: client.id, token: client.token });
const eventsOf = async (client, code) => (await client.get(`/api/tables/${code}/events`)).events;

/** `expect.poll`, with the servers' clocks moving on a little before each try. */
const pollSkipping = (servers, read) =>
  expect.poll(() => Promise.all(servers.map((server) => server.skip(250))).then(read));

describe.runIf(hasPostgres)("servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  /** They start together on an empty database, so every test also shows that they migrate safely. */
  async function cluster({ size = 2, movableClock = false, url = "" } = {}) {
    url ||= await postgres.newDatabase();
    const servers = await Promise.all(
      Array.from({ length: size }, () => ownServer(["--no-rate-limit", "--database-url", url], { movableClock })),
    );
    return Object.assign(servers, { url });
  }

  test("a game is played with each request at another server, and a watcher on a third follows it", async () => {
    const [one, two, three] = await cluster({ size: 3 });
    const players = await newPlayers(one, "Ann", "Bob");
    let view = await startGame(players);
    const watcher = await Watcher.open(new Client(three.url), view.code);
    for (let turn = 0; view.phase !== "lobby"; turn++) {
      const [writer, reader] = turn % 2 ? [one, two] : [two, one];
      const mover = players.find(({ id }) => id === view.waitingFor[0]);
      const command = { ...moveIn(view), id: `turn ${turn}` };
      view = await at(writer, mover).send(view.code, command);
      expect((await at(reader, mover).send(view.code, command)).seq).toBe(view.seq);
    }
    await expect.poll(() => watcher.view.lastGame).toEqual(view.lastGame);
    expect(watcher.view.seq).toBe(view.seq);
  });

  test("a rush on two servers seats ten, and one player once", async () => {
    const servers = await cluster();
    const crowd = await newPlayers(servers[0], ..."ABCDEFGHIJKL");
    const code = await crowd[0].openTable();
    const joins = crowd.flatMap((player) =>
      servers.map((server) => at(server, player).refusal(code, { type: "join" })),
    );
    const answers = await Promise.all(joins);
    expect(answers.filter((answer) => answer === undefined)).toHaveLength(10);
    expect(new Set(answers)).toEqual(new Set([undefined, "already_seated", "table_full"]));
    expect(new Set((await crowd[0].view(code)).players.map(({ id }) => id)).size).toBe(10);
  });

  test("a page at one server keeps its place in the queue at both, until it has been closed for a minute", async () => {
    const servers = await cluster({ movableClock: true });
    const skip = (milliseconds) => Promise.all(servers.map((server) => server.skip(milliseconds)));
    const [ann, bob, cy, di] = await newPlayers(servers[0], "Ann", "Bob", "Cy", "Di");
    const { code } = await startGame([ann, bob]);
    await Watcher.open(ann, code);
    const page = await Watcher.open(at(servers[1], cy), code);
    await page.ask({ type: "queue", id: "1" });
    await di.send(code, { type: "queue" });
    const queue = async () => (await ann.view(code)).queue.map(({ name }) => name);
    for (let second = 0; second < 70; second++) await skip(1000);
    expect(await queue()).toEqual(["Cy", "Di"]);
    page.socket.close();
    await page.closed;
    for (let second = 0; second < 55; second++) await skip(1000);
    expect(await queue()).toEqual(["Cy", "Di"]);
    await pollSkipping(servers, queue).toEqual(["Di"]);
  });

  test("each bot move and time-out happens once, though both servers hold the table", async () => {
    const servers = await cluster({ movableClock: true });
    const [ann] = await newPlayers(servers[0], "Ann");
    const { code } = await startGame([ann], { bots: 2, rules: { turnSeconds: 2, lives: 1 } });
    const watchers = await Promise.all(servers.map((server) => Watcher.open(new Client(server.url), code)));
    await pollSkipping(servers, () => watchers.map(({ view }) => view.game)).toEqual([2, 2]);

    const events = await eventsOf(ann, code);
    expect(events.filter(({ type }) => type === "departed")).toMatchObject([{ playerId: ann.id, reason: "timed_out" }]);
    let round = 0;
    const moves = events.flatMap((event) => {
      if (event.type === "round_opened") round = event.round;
      return event.type === "picked" || event.type === "rolled" ? [`${round} ${event.type} ${event.playerId}`] : [];
    });
    expect(moves.length).toBeGreaterThanOrEqual(3);
    expect(new Set(moves).size).toBe(moves.length);
    expect((await ann.get(`/api/tables/${code}/leaderboard`)).rows).toMatchObject([{ wins: 0, losses: 1 }]);
  });

  test("when a server dies, another finishes its unwatched game", async () => {
    const servers = await cluster({ movableClock: true });
    const [ann] = await newPlayers(servers[0], "Ann");
    await startGame([ann], { bots: 2, rules: { turnSeconds: 3 } });
    await servers[0].kill();
    const ended = "select count(ended_seq)::int as games from games";
    await pollSkipping([servers[1]], () => postgres.query(servers.url, ended)).toEqual([{ games: 1 }]);
  });

  test("who is connected to one server shows on another, until that server dies", async () => {
    const [one, two] = await cluster({ movableClock: true });
    const [ann] = await newPlayers(one, "Ann");
    const code = await ann.openTable();
    await (await Watcher.open(ann, code)).ask({ type: "join" });
    const watcher = await Watcher.open(new Client(two.url), code);
    await expect.poll(() => watcher.view.players[0].connected).toBe(true);
    await one.kill();
    await pollSkipping([two], () => watcher.view.players[0].connected).toBe(false);
  });

  test("a move whose notice was missed is caught up", async () => {
    const servers = await cluster();
    const [ann] = await newPlayers(servers[0], "Ann");
    const code = await ann.openTable();
    const watcher = await Watcher.open(new Client(servers[1].url), code);
    const listeners =
      "from pg_stat_activity where datname = current_database() and query in ('select 1', 'listen peril_dice')";
    await expect.poll(async () => (await postgres.query(servers.url, `select pid ${listeners}`)).length).toBe(2);
    await postgres.query(servers.url, `select pg_terminate_backend(pid, 5000) ${listeners}`);
    await ann.send(code, { type: "add_bot" });
    await expect.poll(() => watcher.view.players).toHaveLength(1);
  });

  test("while PostgreSQL is down commands are refused, and afterwards play resumes with a fresh clock", async () => {
    const ownPostgres = await PostgresProcess.create();
    onTestFinished(() => ownPostgres.remove());
    const [one, two] = await cluster({ url: ownPostgres.url });
    const players = await newPlayers(one, "Ann", "Bob");
    const start = await startGame(players);
    const watcher = await Watcher.open(new Client(two.url), start.code);
    const mover = players.find(({ id }) => id === start.perilId);
    const socket = await Watcher.open(mover, start.code);
    const command = { ...moveIn(start), id: "once" };
    const health = () => Promise.all([one, two].map(async ({ url }) => (await fetch(`${url}/healthz`)).status));

    await ownPostgres.stop();
    expect(await mover.refusal(start.code, command)).toBe("unavailable");
    expect((await socket.ask(command)).error.code).toBe("unavailable");
    expect(await health()).toEqual([503, 503]);

    await ownPostgres.start();
    await expect.poll(health).toEqual([200, 200]);
    await expect.poll(() => watcher.view.deadline).toBeGreaterThan(start.deadline);
    expect((await mover.send(start.code, command)).seq).toBe(start.seq + 1);
    await expect.poll(() => watcher.view.seq).toBe(start.seq + 1);
  });
});
