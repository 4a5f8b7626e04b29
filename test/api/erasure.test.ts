import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findMismatch } from "../../src/records/verify/verify.ts";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { avatarLink } from "../support/avatar-link.ts";
import { Client, playOut, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { runCli, type ServerProcess } from "../support/server-process.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { everyAnswer, everyRow, traces } from "../support/traces.ts";

const FIRST_NAME = "Zebulon Quackenbush the Interminable";
const NAMES = ["Zebulon", "Xanthippe", "Ozymandias", "Wilhelmina"];

const picture = (file: string) => readFileSync(new URL(`pictures/${file}`, import.meta.url));
const upload = async (client: Client, file: string) =>
  (await client.ok("PUT", "/api/me/picture", picture(file))).picture;

async function playGame(code: string, players: Client[]) {
  for (const player of players) await player.send(code, { type: "ready", ready: true });
  return playOut(players, await players[0].send(code, { type: "start" }));
}

/** Zed leaves a name or a picture in every way that there is, under four names. */
async function leaveTraces(server: { url: string }) {
  const [zed, ann, bob] = await newPlayers(server, FIRST_NAME, "Ann", "Bob");
  const annsTable = async () => (await ann.ok("POST", "/api/tables", { rules: { pace: "instant", lives: 1 } })).code;
  const pictures = [await upload(zed, "small.png")];
  const neverSat = await zed.openTable();
  const typed = (await zed.ok("POST", "/api/tables", { name: "ZEBULON rules" })).code;
  await zed.ok("PATCH", "/api/me", { name: "Xanthippe" });

  const owned = (await playOut([zed, bob], await startGame([zed, bob], { rules: { lives: 1 } }))).code;
  await zed.send(owned, { type: "set_cohost", playerId: bob.id, cohost: true });

  const played = await annsTable();
  for (const player of [ann, zed]) await player.send(played, { type: "join" });
  await playGame(played, [ann, zed]);
  await ann.send(played, { type: "remove_picture", playerId: zed.id });
  await ann.ok("POST", `/api/tables/${played}/leaderboard/import`, "name,wins,losses\nWilhelmina,3,4\n");
  const { rows } = await ann.get(`/api/tables/${played}/leaderboard`);
  const importedId = rows.find((row) => row.imported).playerId;
  await ann.ok("POST", `/api/tables/${played}/leaderboard/merge`, { importedId, playerId: zed.id });
  await zed.send(played, { type: "leave" });

  const sat = await annsTable();
  for (const type of ["join", "leave"]) await zed.send(sat, { type });
  const queued = (await startGame([ann, bob])).code;
  await zed.send(queued, { type: "queue" });
  const cohosted = await annsTable();
  await ann.send(cohosted, { type: "set_cohost", playerId: zed.id, cohost: true });
  await zed.send(cohosted, { type: "rename_table", name: "Xanthippe's night" });
  await bob.ok("POST", `/api/tables/${cohosted}/reports`, { about: "table_name" });
  await ann.send(cohosted, { type: "rename_table", name: "Club Rouge" });
  const banned = await annsTable();
  await ann.send(banned, { type: "kick", playerId: zed.id, ban: true });

  await zed.ok("PATCH", "/api/me", { name: "Ozymandias" });
  pictures.push(await upload(zed, "small.jpg"));
  const playing = (await startGame([ann, bob, zed])).code;
  await bob.ok("POST", `/api/tables/${playing}/reports`, { about: "name", playerId: zed.id });
  await bob.ok("POST", `/api/tables/${owned}/reports`, { about: "table_name" });
  await zed.ok("POST", `/api/tables/${playing}/reactions`, { reaction: "gasp" });

  const codes = { neverSat, typed, owned, played, sat, queued, cohosted, banned, playing };
  return { zed, ann, bob, codes, pictures };
}

/** With two servers, the second has every table in memory and in its caches before the first erases. */
async function erasesEverything(database: string, first: ServerProcess, second = first) {
  const { zed, ann, bob, codes, pictures } = await leaveTraces(first);
  const words = [...NAMES, ...pictures];
  const values = { code: Object.values(codes), number: [1], id: pictures };
  const answers = async () => {
    const readers = [ann, bob].map(({ token }) => Object.assign(new Client(second.url), { token }));
    return (await Promise.all(readers.map((reader) => everyAnswer(reader, values)))).flat();
  };
  const links = await Promise.all(["device", "recovery"].map((kind) => zed.ok("POST", "/api/me/links", { kind })));
  const socket = await Watcher.open(Object.assign(new Client(second.url), { token: zed.token }), codes.playing);
  const record = await ann.get(`/api/tables/${codes.played}/games/1`);
  const placesIn = (found: string[]) => [...new Set(found.map((trace) => trace.split(":")[0]))];
  expect(placesIn(traces(await everyRow(database), words))).toEqual(
    expect.arrayContaining(["players", "pictures", "tables", "events", "snapshots", "imports", "reports"]),
  );
  expect(placesIn(traces(await answers(), words)).length).toBeGreaterThan(30);

  expect(await zed.ok("DELETE", "/api/me")).toEqual({ erased: true });

  expect(traces(await everyRow(database), words)).toEqual([]);
  expect(traces(await answers(), words)).toEqual([]);
  await socket.closed;
  expect((await zed.request("GET", "/api/me/games")).status).toBe(401);
  for (const { secret } of links) expect((await ann.request("POST", "/api/links/claim", { secret })).status).toBe(404);
  for (const id of pictures) expect((await ann.request("GET", `/api/pictures/${id}`)).status).toBe(404);

  const erased = await ann.get(`/api/tables/${codes.played}/games/1`);
  const players = record.players.map((it) => (it.id === zed.id ? { ...it, name: "Erased player" } : it));
  expect(erased).toEqual({ ...record, players });
  expect(findMismatch(erased)).toBeUndefined();

  const playing = await ann.view(codes.playing);
  expect(playing.players[2]).toMatchObject({ name: "Erased player", picture: null, out: "left" });
  await playOut([ann, bob], playing);
  expect(findMismatch(await ann.get(`/api/tables/${codes.playing}/games/1`))).toBeUndefined();
  expect(await ann.view(codes.queued)).toMatchObject({ name: "Ann's table", queue: [] });
  expect(await ann.view(codes.cohosted)).toMatchObject({ name: "Club Rouge", cohosts: [] });
  expect(await bob.send(codes.owned, { type: "add_bot" })).toMatchObject({ name: "Unnamed table" });
  const { rows } = await bob.get(`/api/tables/${codes.owned}/leaderboard`);
  expect(rows.map(({ name }) => name).sort()).toEqual(["Bob", "Erased player"]);
}

/** Opens a released format's database, and erases both of its players. */
async function erasesOldData(version: number, databaseUrl?: string) {
  const fixture = (extension: string) => new URL(`../formats/v${version}.${extension}`, import.meta.url);
  const written = JSON.parse(readFileSync(fixture("json"), "utf8"));
  const server = await ownServer();
  await server.kill();
  for (const file of readdirSync(server.data)) rmSync(join(server.data, file));
  copyFileSync(fixture("sqlite"), sqliteFileIn(server.data));
  if (databaseUrl) {
    expect(runCli(["copy", "--data", server.data, "--database-url", databaseUrl]).stderr).toBe("");
    server.flags.push("--database-url", databaseUrl);
  }
  await server.start();
  const database = databaseUrl ?? server.data;
  const words = written.view.players.map(({ name }) => name.split(" ")[0]).flatMap((name) => [`"${name}`, `| ${name}`]);
  expect(traces(await everyRow(database), words).length).toBeGreaterThan(4);

  for (const player of written.players) await Object.assign(new Client(server.url), player).ok("DELETE", "/api/me");

  const stranger = new Client(server.url);
  const { code } = written.view;
  expect(
    traces([...(await everyRow(database)), ...(await everyAnswer(stranger, { code: [code], number: [1, 2] }))], words),
  ).toEqual([]);
  for (const game of [1, 2])
    expect(findMismatch(await stranger.get(`/api/tables/${code}/games/${game}`))).toBeUndefined();
}

describe("erasing myself", () => {
  test("leaves no name or picture in any row or answer, and empties SQLite's write-ahead log", async () => {
    const server = await ownServer();
    await erasesEverything(server.data, server);
    const writeAheadLog = () => readFileSync(`${sqliteFileIn(server.data)}-wal`, "latin1");
    await expect.poll(() => traces([`log: ${writeAheadLog()}`], ["Wilhelmina"])).toEqual([]);
  });

  test.each([1, 6])("reaches what format %i stored", (version) => erasesOldData(version));

  test("clears the browser's cookies", async () => {
    const stranger = new Client(sharedServer().url);
    const made = await stranger.request("POST", "/api/players", { name: "Zed" });
    const cookies = made.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    const { headers } = await stranger.request("DELETE", "/api/me", undefined, { cookie: cookies.join("; ") });
    const cleared = headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    expect(cleared.sort()).toEqual(cookies.map((cookie) => cookie.replace(/=.*/, "=")).sort());
  });

  test("opens a table that nobody is left to host", async () => {
    const [ann, bob, cy] = await newPlayers(sharedServer(), "Ann", "Bob", "Cy");
    const code = await ann.openTable();
    await ann.send(code, { type: "set_cohost", playerId: bob.id, cohost: true });
    await ann.send(code, { type: "require_approval", required: true });
    await cy.send(code, { type: "join" });
    await ann.send(code, { type: "lock", locked: true });
    await ann.ok("DELETE", "/api/me");
    expect(await cy.refusal(code, { type: "join" })).toBe("locked");
    await bob.ok("DELETE", "/api/me");
    expect((await cy.send(code, { type: "join" })).players).toMatchObject([{ name: "Cy" }]);
  });

  test("does not rename a table whose name I only borrowed", async () => {
    const [ann, troll, al] = await newPlayers(sharedServer(), "Ann", "Royal", "Al");
    const code = await ann.openTable();
    await al.send(code, { type: "join" });
    await ann.send(code, { type: "rename_table", name: "Royal hall" });
    await troll.send(code, { type: "join" });
    for (const player of [troll, al]) await player.ok("DELETE", "/api/me");
    expect((await ann.view(code)).name).toBe("Royal hall");
  });

  test("as an avatar in a browser erases that avatar, and never an ordinary player", async () => {
    const { url } = sharedServer();
    const { code, secret } = await avatarLink(url, "Zebulon");
    const [ann] = await newPlayers({ url }, "Ann");
    const avatar = Object.assign(new Client(url), await new Client(url).ok("POST", "/api/links/claim", { secret }));
    const path = `/api/tables/${code}/me/player`;
    expect((await ann.request("DELETE", path)).body.error.reason).toBe("not_an_avatar");
    await avatar.ok("DELETE", path);
    expect((await avatar.request("DELETE", path)).status).toBe(401);
    expect((await ann.view(code)).name).toBe("Unnamed table");
    expect((await ann.get("/api/me")).player.name).toBe("Ann");
  });
});

describe.runIf(hasPostgres)("erasing myself on PostgreSQL", () => {
  const postgres = usePostgres();

  test("leaves no name or picture in any row, nor in any answer of another server", async () => {
    const url = await postgres.newDatabase();
    const flags = ["--no-rate-limit", "--database-url", url];
    await erasesEverything(url, await ownServer(flags), await ownServer(flags));
  });

  test("reaches what format 6 stored", async () => erasesOldData(6, await postgres.newDatabase()));
});
