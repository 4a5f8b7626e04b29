import { expect, test } from "vitest";
import { commitmentOf } from "../../src/records/dice.ts";
import { Client, moveIn, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

test("two humans and a bot play to a victory that the record and the leaderboard agree on", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const start = await startGame([ann, bob], { bots: 1 });
  const path = `/api/tables/${start.code}`;
  expect((await bob.get(`${path}/games/1`)).seed).toBeNull();

  const end = await playOut([ann, bob], start);

  const record = await bob.get(`${path}/games/1`);
  expect(commitmentOf(record.seed)).toBe(start.commitment);
  expect(record.rolls.at(-1)).toEqual(end.lastRoll);
  expect(end).toMatchObject({ phase: "lobby", game: 2, lastGame: { number: 1, winnerId: record.winnerId } });
  const { rows } = await bob.get(`${path}/leaderboard`);
  expect(rows).toHaveLength(2);
  for (const { playerId, wins, losses } of rows) {
    expect([wins, losses]).toEqual(playerId === record.winnerId ? [1, 0] : [0, 1]);
  }
  expect((await bob.request("GET", `${path}/games/2`)).body.error.code).toBe("not_found");
});

test("rapid clicks give one seat", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const answers = await Promise.all(Array.from({ length: 20 }, () => ann.refusal(code, { type: "join" })));
  expect(answers.filter((answer) => answer !== "already_seated")).toEqual([undefined]);
  expect((await ann.view(code)).players).toHaveLength(1);
});

test("of twelve who rush a table, ten are seated", async () => {
  const crowd = await newPlayers(server, ..."ABCDEFGHIJKL");
  const code = await crowd[0].openTable();
  const answers = await Promise.all(crowd.map((player) => player.refusal(code, { type: "join" })));
  expect(answers.filter(Boolean)).toEqual(["table_full", "table_full"]);
});

test("a command sent again succeeds and does not act twice, and ids are each player's own", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const code = await ann.openTable();
  await Promise.all([1, 2, 3].map(() => ann.send(code, { type: "add_bot", id: "same" })));
  const view = await bob.send(code, { type: "join", id: "same" });
  expect(view.players.map(({ name }) => name)).toEqual(["Cog", "Bob"]);
});

test("tables do not affect each other, and codes work in any case", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const [one, two] = [await startGame([ann, bob]), await startGame([bob, ann])];
  await playOut([ann, bob], one);
  expect({ ...(await ann.view(two.code.toLowerCase())), now: 0 }).toEqual({ ...two, now: 0 });
});

test("a waiting request returns when the table moves, or when its time is up", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const start = await startGame([ann, bob]);
  const path = `/api/tables/${start.code}?after=${start.seq}`;
  const stranger = new Client(server.url);
  expect((await stranger.get(`${path}&wait=0.05`)).seq).toBe(start.seq);
  const waiting = stranger.get(`${path}&wait=25`);
  await (start.perilId === ann.id ? ann : bob).send(start.code, moveIn(start));
  expect((await waiting).seq).toBe(start.seq + 1);
});

test("events come oldest first, in pages, with no gaps", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  await ann.send(code, { type: "join" });
  for (let turn = 0; turn < 510; turn++) await ann.send(code, { type: "ready", ready: turn % 2 === 0 });
  const first = await ann.get(`/api/tables/${code}/events`);
  const second = await ann.get(`/api/tables/${code}/events?after=${first.next}`);
  expect(first.events[1]).toMatchObject({ seq: 2, type: "joined", name: "Ann" });
  expect([...first.events, ...second.events].map(({ seq }) => seq)).toEqual(
    Array.from({ length: 512 }, (_, i) => i + 1),
  );
  expect(second.next).toBeNull();
});

test("I am shown the tables that I own or sit at", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const code = await ann.openTable();
  await bob.send(code, { type: "join" });
  const table = { code, name: "Ann's table", practice: false };
  expect((await ann.get("/api/me")).tables).toEqual([{ ...table, owned: true, seated: false }]);
  expect((await bob.get("/api/me")).tables).toEqual([{ ...table, owned: false, seated: true }]);
  await bob.send(code, { type: "leave" });
  expect((await bob.get("/api/me")).tables).toEqual([]);
});

test("Play now starts at once at one practice table, and walking out still counts", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const [first, again] = await Promise.all([1, 2].map(() => ann.ok("POST", "/api/practice")));
  expect(first.players.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  expect(first).toMatchObject({ game: 1, phase: "picking", rules: { pace: "brisk" } });
  expect(again).toMatchObject({ code: first.code, game: 1 });

  await ann.send(first.code, { type: "leave" });
  const next = await ann.ok("POST", "/api/practice");
  expect(next).toMatchObject({ code: first.code, game: 2, phase: "picking" });
  expect(next.players).toHaveLength(4);
  expect((await ann.get(`/api/tables/${first.code}/leaderboard`)).rows).toMatchObject([{ wins: 0, losses: 1 }]);
});
