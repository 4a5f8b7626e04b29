import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { moveIn, playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

test("after kill -9 a game carries on, and a command sent again still does not act twice", async () => {
  const server = await ownServer();
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const start = await startGame([ann, bob]);
  const picker = start.perilId === ann.id ? ann : bob;
  const command = { ...moveIn(start), id: "\u0000\ud800 odd id" };
  const before = await picker.send(start.code, command);

  await server.restart();

  const after = await picker.send(start.code, command);
  expect(after.seq).toBe(before.seq);
  expect(after.players.map(({ picks }) => picks)).toEqual(before.players.map(({ picks }) => picks));
  expect(after.waitingFor).toEqual(before.waitingFor);
  expect((await playOut([ann, bob], after)).lastGame.number).toBe(1);
});

test("after kill -9 bots play on at a table that nobody asks for", async () => {
  const server = await ownServer();
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable({ pace: "brisk" });
  for (let bot = 0; bot < 10; bot++) await ann.send(code, { type: "add_bot" });
  await ann.send(code, { type: "start" });
  await server.restart();
  const restartedAt = Date.now();

  // Asking for the table would load it, so this looks at the database instead.
  const database = new Sqlite(`${server.data}/peril.sqlite`, { readonly: true });
  await expect.poll(() => database.prepare("select max(at) from events").pluck().get()).toBeGreaterThan(restartedAt);
  database.close();
});
