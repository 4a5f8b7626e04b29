import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openPostgres } from "../../src/store/database/postgres.ts";
import { Client, playOut, startGame } from "../support/client.ts";
import { pgbouncer, throughPgBouncer } from "../support/pgbouncer.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { needs } from "../support/programs.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

describe.runIf(hasPostgres && needs("PgBouncer", pgbouncer))("behind PgBouncer's default settings", () => {
  const postgres = usePostgres();

  test("two busy servers start, and a game on one is followed on the other, across a restart", async () => {
    const flags = ["--no-rate-limit", "--database-url", await throughPgBouncer(await postgres.newDatabase())];
    const servers = await Promise.all([ownServer(flags), ownServer(flags)]);
    const players = await newPlayers(servers[0], "Ann", "Bob");
    const start = await startGame(players, { rules: { lives: 1 } });
    // Enough at once for each server to open every connection that it may.
    const paths = Array.from({ length: 50 }, () => `/api/tables/${start.code}/games/1`);
    await Promise.all(servers.flatMap(({ url }) => paths.map((path) => new Client(url).get(path))));
    const watcher = await Watcher.open(new Client(servers[1].url), start.code);

    await servers[0].restart();
    const { lastGame } = await playOut(players, start);
    await expect.poll(() => watcher.view.lastGame).toEqual(lastGame);
  });

  test("a server that hangs in a transaction still loses its locks", async () => {
    const database = await openPostgres(await throughPgBouncer(await postgres.newDatabase()));
    onTestFinished(() => database.close());
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(database.query);
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: "10s" }]);
  });
});
