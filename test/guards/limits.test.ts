import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { expect, test } from "vitest";
import { runCli } from "../support/server-process.ts";
import { ownServer, suiteServer } from "../support/shared-server.ts";
import { inworldCall, Remote } from "./requests.ts";

const server = suiteServer(["--trust-proxy", "loopback"]);
let addresses = 0;
const newcomer = () => new Remote(server.url, `192.0.2.${++addresses}`).named();
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

test("new players and avatars are counted by address", async () => {
  const ann = await newcomer();
  const object = randomUUID();
  const { text } = await ann.request("POST", "/api/inworld", inworldCall({ object }));
  const [token, cursor] = ["token", "cursor"].map((name) => new RegExp(`^${name}\\|(.*)`, "m").exec(text)[1]);
  expect(await ann.untilLimited("POST", "/api/players", { name: "Bo" })).toSatisfy((n) => n >= 399 && n < 450);
  const touches = times(2, () => `\ntouch|a|${randomUUID()}|Cy|cy`).join("");
  const touched = await ann.request("POST", "/api/inworld", inworldCall({ object, token, cursor }) + touches);
  expect(decodeURIComponent(touched.text)).toContain("Too many new players");
  expect((await newcomer()).id).not.toBe("");
});

test("tables, practice tables and in-world tables share one count", async () => {
  const ann = await newcomer();
  const bo = await ann.named();
  await ann.ok("POST", "/api/practice");
  expect(await bo.untilLimited("POST", "/api/tables")).toSatisfy((n) => n >= 299 && n < 350);
  expect((await bo.request("POST", "/api/practice")).body.error.code).toBe("rate_limited");
  expect((await ann.request("POST", "/api/practice")).status).toBe(200);
  const rezzed = await ann.request("POST", "/api/inworld", inworldCall());
  expect(rezzed.status).toBe(200);
  expect(decodeURIComponent(rezzed.text)).toMatch(/^1\|60\.0\|0\n.*Too many new tables.*\nend$/s);
});

test("with no guesses left a right code looks like a wrong one, except to those who belong", async () => {
  const host = await newcomer();
  const [seated, stranger] = [await host.named(), await host.named()];
  const code = await host.openTable();
  await seated.send(code, { type: "join" });
  const watching = stranger.socket(code);
  await expect.poll(() => watching.view).toBeDefined();
  expect(await stranger.untilLimited("GET", "/t/BBBBBB")).toSatisfy((n) => n >= 120 && n < 130);
  for (const tried of [code, "BBBBBB"]) {
    for (const path of ["", "/events", "/me", "/live", "/leaderboard/export"]) {
      expect((await stranger.request("GET", `/api/tables/${tried}${path}`)).status).toBe(429);
    }
    expect((await stranger.request("GET", `/t/${tried}/board`)).status).toBe(429);
    expect(await stranger.refusal(tried, { type: "join" })).toBe("rate_limited");
    expect(await stranger.socket(tried).closed).toBe(4429);
  }
  await host.send(code, { type: "add_bot" });
  const back = seated.socket(code);
  await expect.poll(() => [back.view?.players.length, watching.view.players.length]).toEqual([2, 2]);
  expect((await (await newcomer()).view(code)).code).toBe(code);
});

test.each([
  ["POST", "/api/links/claim", { secret: "wrong" }, 60],
  ["POST", "/api/tables/CODE/leaderboard/import", "junk", 60],
  ["GET", "/api/tables/CODE/leaderboard/export", undefined, 100],
])("%s %s is bounded", async (method, path, body, burst) => {
  const ann = await newcomer();
  const answered = await ann.untilLimited(method, path.replace("CODE", await ann.openTable()), body);
  expect(answered).toSatisfy((n) => n >= burst && n < burst + 30);
});

test("150 phones at one address upload pictures, fetch them, and lose their Wi-Fi twice", async () => {
  const host = await newcomer();
  const code = await host.openTable();
  const picture = readFileSync(new URL("../api/pictures/small.png", import.meta.url));
  const phones = await Promise.all(times(150, () => host.named()));
  const ids = await Promise.all(
    phones.map(async (phone) => (await phone.ok("PUT", "/api/me/picture", picture)).picture),
  );
  const fetchSome = async (phone) => {
    for (const id of ids.slice(0, 15)) expect((await phone.request("GET", `/api/pictures/${id}`)).status).toBe(200);
  };
  await Promise.all(phones.map(fetchSome));
  const sockets = phones.flatMap((phone) => times(3, () => phone.socket(code)));
  await expect.poll(() => sockets.every(({ view }) => view)).toBe(true);
}, 60_000);

test("sockets are counted while they are open", async () => {
  const ann = await newcomer();
  const code = await ann.openTable();
  const open = times(1000, () => ann.socket(code));
  await expect.poll(() => open.every(({ view }) => view)).toBe(true);
  const extra = ann.socket(code);
  expect(await extra.closed).toBe(4429);
  expect(extra.frames).toMatchObject([{ type: "refused", error: { code: "rate_limited" } }]);
  open[0].socket.terminate();
  const firstFrame = () => new Promise((resolve) => ann.socket(code).socket.once("message", resolve)).then(String);
  await expect.poll(firstFrame).toContain('"view"');
});

test("waiting requests are counted until their callers hang up", async () => {
  const ann = await newcomer();
  const path = `/api/tables/${await ann.openTable()}`;
  const hangUp = new AbortController();
  const options = { headers: { "x-forwarded-for": ann.address }, signal: hangUp.signal };
  const first = await Promise.any(times(1001, () => fetch(`${ann.url}${path}?after=9&wait=25`, options)));
  expect(first.status).toBe(429);
  expect((await ann.request("GET", path)).status).toBe(200);
  hangUp.abort();
  await expect.poll(async () => (await ann.request("GET", `${path}?after=0&wait=1`)).status).toBe(200);
});

test.each(['{"type":"ping"}', '{"type":"sync"}', "junk", '{"type":"join"}'])("a flood of %s ends", async (frame) => {
  const code = await (await newcomer()).openTable();
  const watcher = new Remote(server.url, "198.51.100.1").socket(code);
  await expect.poll(() => watcher.view).toBeDefined();
  times(500, () => watcher.socket.send(frame));
  expect(await watcher.closed).toBe(4429);
  expect(watcher.frames.at(-1).error.code).toBe("rate_limited");
});

test.each(["GET /%zz", "GET /", "POST /api/players"])("a refused upgrade of %s is hung up on", async (line) => {
  const socket = connect(server.port, "127.0.0.1");
  socket.write(`${line} HTTP/1.1\r\nHost: a\r\nOrigin: http://b\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n`);
  expect(await textOf(socket)).toMatch(/^HTTP\/1.1 40/);
});

test("--no-rate-limit lifts the limits", async () => {
  const ann = await new Remote((await ownServer()).url, "192.0.2.1").named();
  const guesses = await Promise.all(times(150, () => ann.request("GET", "/api/tables/BBBBBB")));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([404]));
  const watcher = ann.socket(await ann.openTable());
  await expect.poll(() => watcher.view).toBeDefined();
  times(500, () => watcher.socket.send('{"type":"ping"}'));
  await expect.poll(() => watcher.frames.length).toBe(501);
});

test.each(["2", "10.0.0.0/33"])("--trust-proxy %s is refused in a line", (value) => {
  const { status, stderr } = runCli(["serve", "--trust-proxy", value]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*--trust-proxy.*Give the proxies' addresses/);
});
