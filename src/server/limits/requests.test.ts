import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { inworldCall } from "../../../test/guards/requests.ts";
import { botsGame, fakeClock, openTables, pass } from "../../../test/support/live-tables.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { Nights } from "../../clubs/nights/nights.ts";
import { addRoutes, createApp } from "../http/app.ts";
import { createLimits, tableLimits } from "./limits.ts";
import { limitRequests } from "./requests.ts";

const ADDRESS = "127.0.0.1";

/** The whole server but its sockets, on a fake clock, with one ended game. */
async function serve() {
  fakeClock();
  const limits = createLimits(true);
  const { store, tables } = await openTables(undefined, tableLimits(limits));
  const settings = { host: ADDRESS, port: 0, rateLimit: true, webDirectory: scratchFolder() };
  const onError = (error) => expect.unreachable(String(error));
  const nights = new Nights({ store, tables, ...tableLimits(limits), charge() {}, onError });
  onTestFinished(() => nights.close());
  const context = { settings, store, tables, nights, limits, closing: new AbortController().signal, operations: [] };
  const app = createApp(settings);
  app.log.level = "error";
  limitRequests(app, context);
  await addRoutes(app, context);
  await app.ready();
  onTestFinished(() => app.close());
  const table = await botsGame(tables, { pace: "instant" });
  while (table.state.phase !== "lobby") await table.wake();

  /** Lets time pass until `work` is done. */
  async function until(work) {
    let done = false;
    const finished = Promise.resolve(work).finally(() => (done = true));
    while (!done) await pass(5);
    return finished;
  }

  /** Eight loops, each until it is refused. */
  async function loop(request) {
    const began = performance.now();
    let answered = 0;
    const run = async () => {
      for (; answered < 10_000; answered++) {
        const response = await app.inject(request());
        if (response.statusCode !== 200) return response.json().error.reason;
      }
    };
    const reasons = await until(Promise.all(Array.from({ length: 8 }, run)));
    return { reasons: [...new Set(reasons)], perSecond: (answered * 1000) / (performance.now() - began) };
  }

  const ask = (request) => until(app.inject(request));
  return {
    app,
    limits,
    store,
    nights,
    until,
    operations: context.operations,
    path: `/api/tables/${table.state.code}`,
    ask,
    loop,
  };
}

const fromWorld = (call) => ({ method: "POST", url: "/api/inworld", payload: inworldCall(call) });

test("loops are slowed and then refused, while players and other addresses are served", async () => {
  const { store, path, ask, loop, limits } = await serve();
  const url = `${path}/games/1/odds`;
  const reads = vi.spyOn(store.rewrites, "events");
  const { reasons, perSecond } = await loop(() => url);
  expect(reasons).toEqual(["too_many_requests"]);
  expect(perSecond).toBeLessThan(210);
  expect(reads).toHaveBeenCalledTimes(1);

  limits.lanes.reads.allowance.spend(ADDRESS, 100);
  const { token } = await store.players.create("Ann");
  const requests = [
    url,
    { url, headers: { authorization: `Bearer ${token}` } },
    { url, remoteAddress: "127.0.0.2" },
    path,
  ];
  const statuses = [];
  for (const request of requests) statuses.push((await ask(request)).statusCode);
  expect(statuses).toEqual([429, 200, 200, 200]);
}, 60_000);

test("a loop that is refused is still slowed", async () => {
  const { app, limits, path } = await serve();
  limits.lanes.reads.allowance.spend(ADDRESS, 10_000);
  const statuses = [];
  for (let sent = 0; sent < 200; sent++)
    app.inject(`${path}/events`).then(({ statusCode }) => statuses.push(statusCode));
  await pass(250, 5);
  expect(statuses.length).toSatisfy((n) => n > 60 && n <= 110);
  expect(new Set(statuses)).toEqual(new Set([429]));
});

test("200 phones at one address can ask for a night each second for ever, and no move waits behind them", async () => {
  const { app, limits, store, nights, path, until } = await serve();
  const players = await Promise.all(Array.from({ length: 200 }, () => store.players.create("Someone")));
  const club = await store.clubs.create({ name: "The Crypt", ownerId: players[0].id, timeZone: "UTC" });
  const code = await nights.plan(club, club.ownerId, { heats: 1, tableSize: 3, breakSeconds: 0, weekly: false });
  await Promise.all(players.map((player) => nights.submit(code, player, { type: "enter" })));
  await until(nights.submit(code, players[0], { type: "start" }));
  // As after hours of it: only what an address earns each second is left.
  for (const { allowance } of Object.values(limits.lanes)) while (allowance && !allowance.take(ADDRESS));

  const [statuses, waits] = [[], []];
  const send = async (url) => statuses.push((await app.inject(url)).statusCode);
  for (let tenth = 0; tenth < 30; tenth++) {
    await pass(100, 2);
    for (let phone = 0; phone < 20; phone++) void send(`/api/nights/${code}?top=10`);
    const began = performance.now();
    void send(path).then(() => waits.push(performance.now() - began));
  }
  await pass(100, 2);
  expect(statuses).toEqual(Array(630).fill(200));
  expect(Math.max(...waits)).toBeLessThan(50);
});

test("a long answer counts as several requests", async () => {
  const { limits, ask } = await serve();
  const spend = vi.spyOn(limits.lanes.costly.throttle, "spend");
  const { rawPayload } = await ask("/api/kit/peril-dice-kit.zip");
  await pass(5);
  expect(spend).toHaveBeenCalledWith(ADDRESS, Math.floor(rawPayload.length / 262_144));
});

test("every route waits its turn", async () => {
  const { app, limits, operations } = await serve();
  for (const { throttle } of Object.values(limits.lanes)) throttle.spend(ADDRESS, 100_000);
  const answered = [];
  const pages = ["/", "/t/BBBBBB", "/assets/a.js", "/invite.svg", "/nowhere"].map((url) => ({ method: "GET", url }));
  for (const { method, url } of [...operations, ...pages]) {
    app.inject({ method, url }).then(() => answered.push(url));
  }
  await pass(100, 5);
  expect(answered).toEqual([]);
});

test("an in-world table that loops is refused, and its neighbour at the same address is not", async () => {
  const { ask, loop } = await serve();
  const rez = async () => {
    const object = randomUUID();
    const { body } = await ask(fromWorld({ object }));
    const [token, cursor] = ["token", "cursor"].map((name) => new RegExp(`^${name}\\|(.*)`, "m").exec(body)[1]);
    return fromWorld({ object, token, cursor });
  };
  const [looping, neighbour] = [await rez(), await rez()];
  const { reasons, perSecond } = await loop(() => looping);
  expect(reasons).toEqual(["too_many_inworld_calls"]);
  expect(perSecond).toBeLessThan(22);
  expect((await ask(neighbour)).body).toMatch(/\nend$/);
}, 60_000);

test("an address that has spent its bytes stores nothing more, and can still read and delete", async () => {
  const { store, limits, path, ask } = await serve();
  const headers = { authorization: `Bearer ${(await store.players.create("Ann")).token}` };
  limits.storage.chargeAt(ADDRESS, 40_000_000);
  const picture = readFileSync(new URL("../../../test/api/pictures/small.png", import.meta.url));
  for (const [method, url, payload] of [
    ["POST", "/api/players", { name: "Bo" }],
    ["POST", "/api/tables", {}],
    ["POST", "/api/practice", {}],
    ["POST", "/api/me/links", { kind: "device" }],
    ["POST", `${path}/commands`, { type: "join" }],
    ["PATCH", "/api/me", { name: "Annie" }],
    ["PUT", "/api/me/picture", picture],
  ]) {
    expect([url, (await ask({ method, url, payload, headers })).json().error?.reason]).toEqual([
      url,
      "too_much_stored",
    ]);
  }
  expect(decodeURIComponent((await ask(fromWorld())).body)).toContain("stored too much");
  expect((await ask({ url: path, headers })).statusCode).toBe(200);
  expect((await ask({ method: "DELETE", url: "/api/me", headers })).statusCode).toBe(200);
});
