import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { openSqlite, sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { busyClub, clubAnswers, TOTALS_AFTER_NIGHT, totalsAfterNight } from "../support/busy-club.ts";
import { playOut, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch.ts";
import { runCli, ServerProcess } from "../support/server-process.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

/** A server with a long finished game, a game in play, an import, a removed row, a picture, a link and a busy club. */
async function busyServer() {
  const server = await ownServer();
  const players = await newPlayers(server, "Ann", "Zoë 🎲");
  const [ann] = players;
  const { code } = await playOut(players, await startGame(players, { bots: 6 }));
  await ann.ok("POST", `/api/tables/${code}/leaderboard/import`, "Old Timer:12:3");
  await ann.ok("DELETE", `/api/tables/${code}/leaderboard/rows/${ann.id}`);
  await ann.ok("POST", "/api/me/links", { kind: "recovery" });
  const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
  await ann.ok("PUT", "/api/me/picture", Buffer.from(pixel, "base64"));
  const members = await newPlayers(server, "Cy", "Di", "Ed", "Flo");
  const club = await busyClub(members);
  return { server, players, playing: await startGame(players), members, club, answers: await clubAnswers(ann, club) };
}

function contentsOf(file: string) {
  const database = new Sqlite(file, { readonly: true });
  const tables = database
    .prepare("select name from sqlite_schema where type = 'table' and name != 'heartbeat'")
    .pluck()
    .all();
  const contents = Object.fromEntries(tables.map((table) => [table, database.prepare(`select * from ${table}`).all()]));
  database.close();
  return contents;
}

async function expectToPlayOn(server, { players, playing, members, club, answers }) {
  for (const player of [...players, ...members]) player.url = server.url;
  const view = await players[0].view(playing.code);
  expect(view).toMatchObject({ seq: playing.seq, commitment: playing.commitment });
  expect((await playOut(players, view)).lastGame.number).toBe(1);
  expect(await clubAnswers(members[0], club)).toEqual(answers);
  expect(await totalsAfterNight(members, club)).toEqual(TOTALS_AFTER_NIGHT);
}

test("a backup of a running server restores whole, and never replaces a file", async () => {
  const busy = await busyServer();
  const folder = scratchFolder();
  const file = join(folder, "backup.sqlite");
  const backUp = () => runCli(["backup", file, "--data", busy.server.data]);
  expect(backUp().status).toBe(0);
  expect(contentsOf(file)).toEqual(contentsOf(sqliteFileIn(busy.server.data)));
  const written = readFileSync(file);
  expect(backUp()).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
  expect([readdirSync(folder), readFileSync(file).equals(written)]).toEqual([["backup.sqlite"], true]);

  const restored = new ServerProcess(["--no-rate-limit"]);
  onTestFinished(() => restored.stop());
  copyFileSync(file, sqliteFileIn(restored.data));
  await expectToPlayOn(await restored.start(), busy);
});

test("a backup of a folder with no database says so", () => {
  const folder = scratchFolder();
  expect(runCli(["backup", join(folder, "b"), "--data", folder]).stderr).toMatch(/there is no database in/);
  expect(readdirSync(folder)).toEqual([]);
});

describe.runIf(hasPostgres)("with PostgreSQL", () => {
  const postgres = usePostgres();

  test("an installation is copied in whole, once, and a backup brings all of it out again", async () => {
    const busy = await busyServer();
    const url = await postgres.newDatabase();
    const copy = () => runCli(["copy", "--data", busy.server.data, "--database-url", url]);
    expect(copy().stderr).toMatch(/another Peril Dice server is using it/);
    await busy.server.kill("SIGTERM");
    expect(copy()).toMatchObject({ status: 0, stderr: "" });
    expect(copy()).toMatchObject({ status: 1, stderr: expect.stringContaining("not empty") });

    const file = join(scratchFolder(), "backup.sqlite");
    expect(runCli(["backup", file], { DATABASE_URL: url })).toMatchObject({ status: 0, stderr: "" });
    expect(contentsOf(file)).toEqual(contentsOf(sqliteFileIn(busy.server.data)));
    await expectToPlayOn(await ownServer(["--no-rate-limit", "--database-url", url]), busy);
  });

  test("every column of every table survives a copy and a backup", async () => {
    const data = scratchFolder();
    await (await openSqlite(data)).close();
    const source = new Sqlite(sqliteFileIn(data));
    const sample = { TEXT: "'Zoë 🎲'", INTEGER: 7, bigint: 1_800_000_000_000, BLOB: "x'00ff'" };
    for (const [table, rows] of Object.entries(contentsOf(sqliteFileIn(data)))) {
      const values = source.pragma(`table_info(${table})`).map(({ type }) => sample[type]);
      if (rows.length === 0) source.exec(`insert into ${table} values (${values})`);
    }
    source.close();

    const url = await postgres.newDatabase();
    const file = join(scratchFolder(), "backup.sqlite");
    expect(runCli(["copy", "--data", data, "--database-url", url])).toMatchObject({ status: 0, stderr: "" });
    expect(runCli(["backup", file, "--database-url", url])).toMatchObject({ status: 0, stderr: "" });
    expect(contentsOf(file)).toEqual(contentsOf(sqliteFileIn(data)));
  });

  test("a database from a newer version is refused untouched, and errors keep the password to themselves", async () => {
    const url = await postgres.newDatabase();
    await postgres.query(url, "create table format (version integer); insert into format values (999)");
    const serve = (databaseUrl) => runCli(["serve", "--port", "0", "--database-url", databaseUrl]);
    expect(serve(url)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^[^\n]*newer Peril Dice[^\n]*\n$/) });
    expect(await postgres.query(url, "select tablename from pg_tables where schemaname = 'public'")).toEqual([
      { tablename: "format" },
    ]);
    const { status, stderr } = serve(`${url.replace("peril@", "peril:hunter2@")}_missing`);
    expect([status, stderr.includes("hunter2"), stderr.includes("does not exist")]).toEqual([1, false, true]);
  });
});
