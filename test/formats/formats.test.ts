import { copyFileSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT_VERSION } from "../../src/store/database/migrations.ts";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { TOTALS_AFTER_NIGHT, totalsAfterNight } from "../support/busy-club.ts";
import { Client, playOut } from "../support/client.ts";
import { ServerProcess } from "../support/server-process.ts";

const versions = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
const FIRST_WITH_CLUBS = 8;

async function serving(version) {
  const written = JSON.parse(readFileSync(new URL(`v${version}.json`, import.meta.url), "utf8"));
  const server = new ServerProcess(["--no-rate-limit"]);
  onTestFinished(() => server.stop());
  copyFileSync(new URL(`v${version}.sqlite`, import.meta.url), sqliteFileIn(server.data));
  await server.start();
  const clients = written.players.map((player) => Object.assign(new Client(server.url), player));
  return { server, written, clients };
}

test.each(versions)("a player from a database of format %i can be erased from its logs", async (version) => {
  const { server, written, clients } = await serving(version);
  const { name } = (await clients[1].get("/api/me")).player;
  const events = async () => JSON.stringify(await clients[0].get(`/api/tables/${written.view.code}/events`));
  expect(await events()).toContain(name);
  await clients[1].ok("DELETE", "/api/me");
  await expect.poll(events).not.toContain(name);
  expect(server.output).not.toMatch(/error/i);
});

test.each(versions)("a database of format %i opens whole, and its game can be finished", async (version) => {
  const { server, written, clients } = await serving(version);
  const { code } = written.view;

  for (const [path, answer] of Object.entries(written.answers))
    expect(await clients[0].get(path)).toMatchObject(answer);
  expect((await clients[0].get("/api/me")).tables).toMatchObject([{ code, owned: true, seated: true }]);
  expect(await clients[0].get("/api/me/games")).toMatchObject({ games: 1, recentTables: [{ code }], playingAt: code });

  const { winnerId, players: first, placings } = await clients[0].get(`/api/tables/${code}/games/1`);
  expect(placings.map(({ playerId }) => playerId).sort()).toEqual(first.map(({ id }) => id).sort());
  expect(placings.map(({ place }) => place)).toEqual(first.map((_, index) => index + 1));
  expect(placings[0].playerId).toBe(winnerId);
  expect(await clients[0].view(code)).toMatchObject({ queue: [], reactionsAllowed: true, lastGame: { placings } });

  if (written.recovery) {
    const recovered = await new Client(server.url).ok("POST", "/api/links/claim", { secret: written.recovery });
    expect(recovered.id).toBe(written.view.ownerId);
  }

  const view = await clients.find(({ id }) => id === written.sent.by).send(code, written.sent.command);
  // Who is connected is not stored.
  const players = written.view.players.map(({ connected: _, ...player }) => player);
  expect(view).toMatchObject({ ...written.view, players });
  expect((await playOut(clients, view)).lastGame.number).toBe(2);
  const { rows } = await clients[0].get(`/api/tables/${code}/leaderboard`);
  const played = rows.filter(({ playerId }) => players.some(({ id }) => id === playerId));
  expect(played.map(({ wins, losses }) => wins + losses)).toEqual([2, 2]);
});

test.each(versions.slice(FIRST_WITH_CLUBS - 1))(
  "a club of format %i opens whole, and its night can be finished",
  async (version) => {
    const { server, written } = await serving(version);
    const { codes, answers } = written.club;
    const members = written.club.members.map((member) => Object.assign(new Client(server.url), member));
    const [owner, cohost] = members;
    const path = `/api/clubs/${codes.club}`;

    for (const [address, answer] of Object.entries(answers)) expect(await owner.get(address)).toMatchObject(answer);
    expect(await owner.get(path)).toMatchObject({ cohosts: [{ id: cohost.id }], season: { number: 2 } });
    expect((await cohost.get(`${path}/bans`)).banned).toMatchObject([{ id: written.players[1].id }]);
    expect(await owner.view(codes.table)).toMatchObject({ clubCode: codes.club });
    expect(await totalsAfterNight(members, codes)).toEqual(TOTALS_AFTER_NIGHT);
    expect(server.output).not.toMatch(/error/i);
  },
);
