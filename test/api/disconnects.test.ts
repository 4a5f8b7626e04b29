import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { operatorOf } from "../support/operator.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

async function secondDevice(player: Client, url: string) {
  const { secret } = await player.ok("POST", "/api/me/links", { kind: "device" });
  const device = new Client(url);
  return Object.assign(device, await device.ok("POST", "/api/links/claim", { secret }));
}

async function ending(watcher: Watcher) {
  return [await watcher.closed, watcher.frames.at(-1).error.reason];
}

/** `act` is where things are done, and `watch` where the sockets are. */
async function endsConnections(act, watch) {
  const operator = await operatorOf(act);
  const [ann, bob, cat] = await newPlayers(act, "Ann", "Bob", "Cat");
  const code = await ann.openTable();
  const at = (player: Client) => Object.assign(new Client(watch.url), { token: player.token });
  const phone = await secondDevice(ann, watch.url);
  const open = (client: Client) => Watcher.open(client, code);
  const [kept, signedOut, banned, erased] = await Promise.all([at(ann), phone, at(bob), at(cat)].map(open));

  await ann.ok("DELETE", "/api/me/sessions");
  expect(await ending(signedOut)).toEqual([4401, "signed_out"]);
  await operator.ok("PUT", `/api/operator/players/${bob.id}/ban`);
  expect(await ending(banned)).toEqual([4401, "banned_from_server"]);
  expect((await (await open(at(bob))).ask({ type: "join" })).error.reason).toBe("banned_from_server");
  await cat.ok("DELETE", "/api/me");
  expect(await ending(erased)).toEqual([4401, "erased"]);
  expect(await kept.ask({ type: "join" })).toMatchObject({ type: "ok" });

  await operator.ok("PUT", `/api/operator/tables/${code}/closure`);
  expect(await ending(kept)).toEqual([4404, "table_closed"]);
  expect(await ending(await open(at(ann)))).toEqual([4404, "table_closed"]);
}

test("a sign-out, a ban, an erasure and a closed table each end the right sockets, and say why", async () => {
  const server = await ownServer();
  await endsConnections(server, server);
});

describe.runIf(hasPostgres)("on servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("they end sockets at the other server", async () => {
    const flags = ["--no-rate-limit", "--database-url", await postgres.newDatabase()];
    await endsConnections(await ownServer(flags), await ownServer(flags));
  });
});

test("a sign-out ends a waiting request", async () => {
  const server = sharedServer();
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const seated = await Watcher.open(ann, code);
  await seated.ask({ type: "join" });
  seated.socket.close();
  const isConnected = async () => (await new Client(server.url).view(code)).players[0].connected;
  await expect.poll(isConnected).toBe(false);

  const phone = await secondDevice(ann, server.url);
  const waiting = phone.request("GET", `/api/tables/${code}?after=${seated.view.seq}&wait=25`);
  await expect.poll(isConnected).toBe(true);
  await ann.ok("DELETE", "/api/me/sessions");
  expect(await waiting).toMatchObject({ status: 401, body: { error: { reason: "signed_out" } } });
});

test("a client's new socket replaces its dead one, and nobody else's", async () => {
  const [ann] = await newPlayers(sharedServer(), "Ann");
  const code = await ann.openTable();
  const open = (client: string) => Watcher.open(ann, code, undefined, `?client=${code}-${client}-0123456789`);
  const other = await open("other");
  for (let drop = 0; drop < 3; drop++) (await open("phone")).socket.pause();
  await expect.poll(async () => (await ann.get(`/api/tables/${code}/memory`)).table.subscribers).toBe(2);
  expect(await other.ask({ type: "ping" })).toMatchObject({ type: "pong" });
});

test("every watcher in a crowd gets every update, in order", async () => {
  const server = sharedServer();
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const crowd = await Promise.all(Array.from({ length: 100 }, () => Watcher.open(new Client(server.url), code)));
  await Promise.all(Array.from({ length: 5 }, () => ann.send(code, { type: "add_bot" })));
  const seqs = () => crowd.map(({ frames }) => frames.slice(1).map(([seq]) => seq));
  await expect.poll(seqs).toEqual(Array(100).fill([2, 3, 4, 5, 6]));
});

test("a socket that says where it left off gets what it missed with its first view", async () => {
  const [ann] = await newPlayers(sharedServer(), "Ann");
  const code = await ann.openTable();
  for (const type of ["join", "add_bot", "add_bot"]) await ann.send(code, { type });
  const firstFrame = async (query: string) => (await Watcher.open(ann, code, undefined, query)).frames[0];
  expect((await firstFrame("?after=2")).missed).toEqual((await ann.get(`/api/tables/${code}/events?after=2`)).events);
  for (const query of ["", "?after=4", "?after=900"]) expect(await firstFrame(query)).not.toHaveProperty("missed");
});
