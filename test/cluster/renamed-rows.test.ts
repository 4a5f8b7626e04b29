import { describe, expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

describe.runIf(hasPostgres)("a leaderboard on servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("a watcher hears of a rename at a server that never loaded the table, and of a removal", async () => {
    const flags = ["--no-rate-limit", "--database-url", await postgres.newDatabase()];
    const [one, two] = await Promise.all([ownServer(flags), ownServer(flags)]);
    const [ann, bob] = await newPlayers(one, "Ann", "Bob");
    const { code } = await playOut([ann, bob], await startGame([ann, bob]));
    const { seq } = await bob.send(code, { type: "leave" });
    const watcher = await Watcher.open(new Client(one.url), code);

    bob.url = two.url;
    await bob.ok("PATCH", "/api/me", { name: "Robert" });
    await expect.poll(() => watcher.view.leaderboardSeq).toBe(seq + 1);

    ann.url = two.url;
    await ann.ok("DELETE", `/api/tables/${code}/leaderboard/rows/${ann.id}`);
    await expect.poll(() => watcher.view.leaderboardSeq).toBe(seq + 2);
    expect((await ann.get(`/api/tables/${code}/leaderboard`)).rows).toMatchObject([{ name: "Robert" }]);
  });
});
