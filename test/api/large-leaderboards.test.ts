import { describe, expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

const fileOf = (prefix: string, count: number) =>
  `name,wins,losses\n${Array.from({ length: count }, (_, row) => `${prefix}${row},${row},1`).join("\n")}`;

function boardAt(client: Client, code: string) {
  const path = `/api/tables/${code}/leaderboard`;
  return {
    import: (file: string, query = "") => client.request("POST", `${path}/import${query}`, file),
    page: (query = "") => client.get(path + query),
    exported: async () => (await client.get(`${path}/export?format=json`)).rows,
  };
}

test("a leaderboard holds 200,000 rows, and a wipe makes room at once", { timeout: 300_000 }, async () => {
  const [owner] = await newPlayers(await ownServer(), "Olga");
  const code = await owner.openTable();
  const board = boardAt(owner, code);
  for (const prefix of "ABCDE") expect((await board.import(fileOf(prefix, 40_000))).status).toBe(200);

  const refused = await board.import("A0:5:5|One more:1:1");
  expect(refused.status).toBe(413);
  expect(refused.body.error).toMatchObject({
    reason: "leaderboard_full",
    params: { adding: 1, room: 0, max: 200_000 },
  });
  expect(await board.page("?offset=199999")).toMatchObject({ rows: [{ wins: 0, imported: true }], next: null });

  await owner.send(code, { type: "reset", what: "all" });
  expect((await board.import("A0:5:5")).body.changes).toEqual([{ action: "add" }]);
  expect(await board.exported()).toMatchObject([{ name: "A0", wins: 5 }]);
});

test("an import is whole after a kill just past its commit", async () => {
  const server = await ownServer();
  const [owner] = await newPlayers(server, "Olga");
  const code = await owner.openTable();
  const board = boardAt(owner, code);
  const { seq } = await owner.view(code);
  const importing = board.import(fileOf("A", 20_000)).catch(() => {});
  while ((await owner.after(code, seq)).seq === seq);
  await server.kill();
  await importing;
  await server.start();
  expect(await board.exported()).toHaveLength(20_000);
});

test("a hidden player's row shows neither their name nor a later one, until the ban is lifted", async () => {
  const [owner, troll] = await newPlayers(sharedServer(), "Olga", "Rude");
  const { code } = await playOut([owner, troll], await startGame([owner, troll]));
  const board = boardAt(owner, code);
  await board.import("Old:1:1");
  const importedId = (await board.page()).rows.find(({ imported }) => imported).playerId;
  await owner.ok("POST", `/api/tables/${code}/leaderboard/merge`, { importedId, playerId: troll.id });
  const shown = async () =>
    JSON.stringify([await board.page(), await board.exported(), (await board.import("Old:2:2", "?preview=1")).body]);
  expect(await shown()).toContain("Rude");

  await owner.send(code, { type: "kick", playerId: troll.id, ban: true, hide: true });
  await troll.ok("PATCH", "/api/me", { name: "Ruder" });
  expect(await shown()).not.toContain("Rude");
  await owner.send(code, { type: "unban", playerId: troll.id });
  expect((await board.page()).rows).toContainEqual(expect.objectContaining({ playerId: troll.id, name: "Ruder" }));
});

describe.runIf(hasPostgres)("on servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("imports sent to both count once each, and neither shows part of one", async () => {
    const flags = ["--no-rate-limit", "--database-url", await postgres.newDatabase()];
    const [one, two] = await Promise.all([ownServer(flags), ownServer(flags)]);
    const [owner] = await newPlayers(one, "Olga");
    const code = await owner.openTable();
    const boards = [one, two].map(({ url }) => boardAt(Object.assign(new Client(url), { token: owner.token }), code));

    let importing = true;
    const imports = Promise.all(boards.map((board) => board.import(fileOf("A", 3000), "?known=add"))).finally(() => {
      importing = false;
    });
    const figures = async (board) => (await board.exported()).reduce((sum, { losses }) => sum + losses, 0);
    while (importing) for (const board of boards) expect([0, 3000, 6000]).toContain(await figures(board));
    expect((await imports).map(({ status }) => status)).toEqual([200, 200]);
    for (const board of boards) {
      expect(await board.exported()).toHaveLength(3000);
      expect(await figures(board)).toBe(6000);
    }
  });
});
