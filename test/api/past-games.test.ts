import { expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

test("ended games are listed newest first, a page at a time", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const sitAndStart = async (...types) => {
    for (const type of [...types, "start"]) await ann.send(code, { type });
  };
  await sitAndStart("join", "add_bot");
  await ann.send(code, { type: "reset", what: "game" });
  await ann.send(code, { type: "add_bot" });
  for (let game = 2; game <= 22; game++) {
    await sitAndStart("join");
    await ann.send(code, { type: "leave" });
  }
  await sitAndStart("join");

  const { games, next } = await ann.get(`/api/tables/${code}/games`);
  expect([games.length, games[0].number, next]).toEqual([20, 22, 3]);
  expect(await ann.get(`/api/tables/${code}/games?before=3`)).toMatchObject({
    games: [
      { number: 2, winnerId: "bot-2", reset: false, endedAt: expect.any(Number) },
      { number: 1, winnerId: null, reset: true, players: [{ name: "Ann" }, { bot: true }] },
    ],
    next: null,
  });
});

test("a game's odds run from its start to its winner, unless a host hides them", async () => {
  const [ann, bob, cy] = await newPlayers(server, "Ann", "Bob", "Cy");
  const { code } = await startGame([ann, bob, cy]);
  const path = `/api/tables/${code}/games/1`;
  expect((await ann.request("GET", `${path}/odds`)).status).toBe(409);
  await playOut([ann, bob], await cy.send(code, { type: "leave" }));

  const { rolls, players, winnerId } = await ann.get(path);
  const { points } = await ann.get(`${path}/odds`);
  expect(points.map(({ cause }) => cause)).toEqual(["start", "departure", ...rolls.map(() => "roll")]);
  expect(points[1].odds.toSorted()).toEqual([0, 0.39464, 0.60536]);
  expect(points.at(-1)).toMatchObject({ afterRolls: rolls.length, odds: players.map(({ id }) => +(id === winnerId)) });
  await ann.send(code, { type: "hide_odds", hidden: true });
  expect(await bob.get(`${path}/odds`)).toEqual({ points: [] });
});

test("a record can be downloaded as a file", async () => {
  const players = await newPlayers(server, "Ann", "Bob");
  const { code } = await startGame(players);
  const disposition = async (query) =>
    (await players[0].request("GET", `/api/tables/${code.toLowerCase()}/games/1${query}`)).headers.get(
      "content-disposition",
    );
  expect(await disposition("?download=1")).toBe(`attachment; filename="peril-dice-${code}-game-1.json"`);
  expect(await disposition("")).toBeNull();
});
