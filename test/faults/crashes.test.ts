import { describe, expect, test } from "vitest";
import { moveIn, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

const TABLES = 6;

/** Plays game after game, sending each command until it is answered, and keeps those that were acknowledged. */
async function keepPlaying(players, start, load) {
  const acknowledged = [];
  let view = start;
  while (load.running) {
    const id = `c${acknowledged.length}`;
    const [sender, command] = nextCommand(players, view);
    const send = () => sender.request("POST", `/api/tables/${view.code}/commands`, { ...command, id, nonce: id });
    const answer = await load.untilAnswered(send);
    expect(answer.status, answer.text).toBe(200);
    view = answer.body;
    acknowledged.push({ ...command, id });
    load.acknowledged++;
  }
  return { view, acknowledged };
}

function nextCommand(players, view) {
  if (view.phase !== "lobby") return [players.find(({ id }) => id === view.waitingFor[0]), moveIn(view)];
  return view.players[1].ready ? [players[0], { type: "start" }] : [players[1], { type: "ready", ready: true }];
}

async function allEvents(client, code, after = 0) {
  const { events, next } = await client.get(`/api/tables/${code}/events?after=${after}`);
  return next === null ? events : [...events, ...(await allEvents(client, code, next))];
}

async function crashUnderLoad(flags, kills) {
  const server = await ownServer(["--no-rate-limit", ...flags]);
  let restarted = Promise.resolve();
  const load = {
    running: true,
    acknowledged: 0,
    untilAnswered: (send) => send().catch(() => restarted.then(() => load.untilAnswered(send))),
  };
  const tables = await Promise.all(
    Array.from({ length: TABLES }, async () => {
      const players = await newPlayers(server, "Ann", "Bob");
      return { players, start: await startGame(players, { rules: { lives: 2 } }) };
    }),
  );
  const playing = Promise.all(tables.map(({ players, start }) => keepPlaying(players, start, load)));
  for (let kill = 0; kill < kills; kill++) {
    const enough = load.acknowledged + 40 + kill;
    await Promise.race([playing, expect.poll(() => load.acknowledged, { interval: 5 }).toBeGreaterThan(enough)]);
    restarted = server.restart();
    await restarted;
  }
  load.running = false;

  let games = 0;
  for (const [index, { view, acknowledged }] of (await playing).entries()) {
    const { players, start } = tables[index];
    const [reader] = players;
    const logged = (await allEvents(reader, view.code, start.seq)).flatMap(({ type, nonce }) =>
      ["picked", "rolled", "game_started", "readied"].includes(type) ? [nonce ?? "ready"] : [],
    );
    expect(logged).toEqual(acknowledged.map(({ type, id }) => (type === "ready" ? "ready" : id)));

    const winners = [];
    for (let game = 1; game < view.game; game++)
      winners.push((await reader.get(`/api/tables/${view.code}/games/${game}`)).winnerId);
    games += winners.length;
    const { rows } = await reader.get(`/api/tables/${view.code}/leaderboard`);
    for (const { id } of players) {
      const { wins = 0, losses = 0 } = rows.find(({ playerId }) => playerId === id) ?? {};
      const won = winners.filter((winnerId) => winnerId === id).length;
      expect([wins, losses]).toEqual([won, winners.length - won]);
    }
  }
  expect(games).toBeGreaterThanOrEqual(kills);
}

test("twenty kills under load lose and double nothing, and leaderboards equal the records", { timeout: 300_000 }, () =>
  crashUnderLoad([], 20),
);

describe.runIf(hasPostgres)("on PostgreSQL", () => {
  const postgres = usePostgres();
  test("so do eight", { timeout: 300_000 }, async () =>
    crashUnderLoad(["--database-url", await postgres.newDatabase()], 8),
  );
});
