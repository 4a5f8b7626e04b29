import { describe, expect, test } from "vitest";
import { busyClub, finishNight } from "../support/busy-club.ts";
import { Client } from "../support/client.ts";
import { tellNight } from "../support/nights.ts";
import { operatorOf } from "../support/operator.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import type { ServerProcess } from "../support/server-process.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { everyAnswer, everyRow, traces } from "../support/traces.ts";

const NAMES = ["Zebulon", "Xanthippe", "Ozymandias", "Wilhelmina"];

/** With two servers, the second has read everything before the first changes it. */
async function clubOn(database: string, first: ServerProcess, second = first) {
  const players = await newPlayers(first, ...NAMES);
  const codes = await busyClub(players);
  const path = `/api/clubs/${codes.club}`;
  await players[0].ok("POST", `${path}/commands`, { type: "rename", name: "ZEBULON's cellar" });
  await players[0].ok("POST", `${path}/invites`);
  const reader = new Client(second.url);
  await reader.ok("POST", `${path}/reports`);
  const { tables } = await reader.get(`/api/nights/${codes.underWay}`);
  const values = { code: [...Object.values(codes), ...tables.map(({ code }) => code)], number: [1] };
  const pages = [
    `/c/${codes.club}`,
    `/n/${codes.finished}`,
    `${path}/standings?season=1`,
    `${path}/standings.csv?season=all`,
  ];

  async function placesOf(names: string[]) {
    const texts = [...(await everyRow(database)), ...(await everyAnswer(reader, values))];
    for (const page of pages) texts.push(`${page}: ${(await reader.request("GET", page)).text}`);
    return [...new Set(traces(texts, names).map((trace) => trace.split(":")[0]))];
  }

  expect(await placesOf(NAMES)).toEqual(
    expect.arrayContaining([
      ...["clubs", "reports", path, `${path}/seasons`, `${path}/nights`, ...pages.slice(2)],
      ...[`/api/nights/${codes.finished}`, `/api/nights/${codes.planned}/calendar.ics`],
    ]),
  );
  return { players, codes, path, reader, placesOf };
}

async function erasesEveryone(database: string, first: ServerProcess, second = first) {
  const { players, path, reader, placesOf } = await clubOn(database, first, second);
  const before = await reader.get(`${path}/standings?season=1`);
  for (const player of players) await player.ok("DELETE", "/api/me");
  expect(await placesOf(NAMES)).toEqual([]);
  const { rows } = await reader.get(`${path}/standings?season=1`);
  expect(rows).toEqual(before.rows.map((row) => ({ ...row, name: "Erased player" })));
  expect((await everyRow(database)).filter((row) => /^(club_people|club_invites|reports):/.test(row))).toEqual([]);
}

test("erased players leave no name in a club, its seasons, nights or files", async () => {
  const server = await ownServer();
  await erasesEveryone(server.data, server);
});

test("an erased owner's club loses its name, and its co-host runs it and its nights go on", async () => {
  const server = await ownServer();
  const { players, codes, path, reader, placesOf } = await clubOn(server.data, server);
  const [owner, ...others] = players;
  const [cohost] = others;
  await owner.ok("DELETE", "/api/me");
  expect(await placesOf(["Zebulon"])).toEqual([]);
  expect(await reader.get(path)).toMatchObject({ name: "Unnamed club", cohosts: [{ id: cohost.id }] });

  const night = await finishNight(others, codes.underWay);
  expect(others.map(({ id }) => id)).toContain(night.championId);
  expect(night.tables[0].name).toMatch(/^Table \d+$/);
  expect(night.standings.find(({ playerId }) => playerId === owner.id).status).toBe("removed");
  await cohost.ok("POST", `${path}/nights`, { heats: 1, tableSize: 3 });
  await tellNight(cohost, codes.planned, "cancel");
});

test("the operator's removal of a name reaches the club, and a ban ends co-hosting for good", async () => {
  const server = await ownServer();
  const { players, codes, path, reader, placesOf } = await clubOn(server.data, server);
  const [operator, cohost] = [await operatorOf(server), players[1]];
  await operator.ok("DELETE", `/api/operator/players/${cohost.id}/name`);
  expect(await placesOf(["Xanthippe"])).toEqual([]);
  expect((await reader.get(path)).cohosts).toEqual([{ id: cohost.id, name: "Unnamed player" }]);

  for (const method of ["PUT", "DELETE"]) await operator.ok(method, `/api/operator/players/${cohost.id}/ban`);
  expect((await reader.get(path)).cohosts).toEqual([]);
  await expect.poll(async () => (await reader.view(codes.table)).cohosts).toEqual([]);
  await expect(tellNight(cohost, codes.planned, "cancel")).rejects.toThrow("night_hosts_only");
});

describe.runIf(hasPostgres)("with two servers on PostgreSQL", () => {
  const postgres = usePostgres();

  test("erased players leave no name in a club on either", async () => {
    const url = await postgres.newDatabase();
    const flags = ["--no-rate-limit", "--database-url", url];
    await erasesEveryone(url, await ownServer(flags), await ownServer(flags));
  });
});
