import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { operatorOf } from "../support/operator.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

describe.runIf(hasPostgres)("the operator of servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("signs in at one, and what they do at the other reaches the first's tables", async () => {
    const flags = ["--no-rate-limit", "--database-url", await postgres.newDatabase()];
    const [one, two] = await Promise.all([ownServer(flags), ownServer(flags)]);
    const operator = Object.assign(await operatorOf(one), { url: two.url });
    const [ann, troll] = await newPlayers(one, "Ann", "Rude");
    const code = await ann.openTable();
    await troll.send(code, { type: "join" });
    const [watcher, trollSocket] = [await Watcher.open(new Client(one.url), code), await Watcher.open(troll, code)];
    for (const _ of [1, 2]) await ann.ok("POST", `/api/tables/${code}/reports`, { about: "name", playerId: troll.id });
    expect((await operator.get("/api/operator/reports")).rows).toMatchObject([{ shown: "Rude", times: 2 }]);

    await operator.ok("DELETE", `/api/operator/players/${troll.id}/name`);
    await expect.poll(() => watcher.view.players[0].name).not.toBe("Rude");

    await operator.ok("PUT", `/api/operator/players/${troll.id}/ban`);
    await trollSocket.closed;
    await expect.poll(() => watcher.view.players).toEqual([]);
    expect(await troll.refusal(code, { type: "join" })).toBe("banned");

    await operator.ok("PUT", `/api/operator/tables/${code}/closure`);
    await watcher.closed;
    expect((await ann.request("GET", `/api/tables/${code}`)).body.error.reason).toBe("table_closed");

    await operator.ok("DELETE", `/api/operator/tables/${code}/closure`);
    expect((await ann.send(code, { type: "join" })).players).toHaveLength(1);
    const recorded = (await operator.get("/api/operator/actions")).rows.map(({ action }) => action);
    expect(recorded).toEqual(["reopened", "closed", "banned", "name_removed", "signed_in"]);
  });
});
