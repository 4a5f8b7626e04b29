import { expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

/** Olga and Pat have played one game. */
async function playedTable(server = sharedServer()) {
  const players = await newPlayers(server, "Olga", "Pat");
  const [owner] = players;
  const { code } = await playOut(players, await startGame(players));
  const path = `/api/tables/${code}/leaderboard`;
  const rows = async () => (await owner.get(path)).rows;
  const idOf = async (name: string) => (await rows()).find((row) => row.name === name).playerId;
  return {
    players,
    code,
    path,
    rows,
    idOf,
    games: async () => Object.fromEntries((await rows()).map(({ name, wins, losses }) => [name, wins + losses])),
    imported: async () =>
      (await rows()).filter((row) => row.imported).map(({ name, wins, losses }) => `${name} ${wins}-${losses}`),
    import: (file: string, query = "") => owner.request("POST", `${path}/import?${query}`, file),
    merge: async (name: string, playerId: string) =>
      owner.ok("POST", `${path}/merge`, { importedId: await idOf(name), playerId }),
    remove: (id: string, by = owner) => by.request("DELETE", `${path}/rows/${id}`),
  };
}

test("skipped rows are left out, and their namesakes do what the preview said", async () => {
  const table = await playedTable();
  await table.import("Ann:9:1|Ann:2:2");
  const { body } = await table.import("Ann:10:1|Total:5:3|Bne:1:1|Ann:3:2|Cy:0:1", "skip=0,1-2");
  expect(body.changes.map(({ action }) => action).join()).toBe("leave_out,leave_out,leave_out,replace,add");
  expect(await table.imported()).toEqual(["Ann 9-1", "Ann 3-2", "Cy 0-1"]);
});

test.each(["skip=2", "skip=0-999999999", "skip=-1", "skip=a", "skip=0,,1", "known=merge"])(
  "%s is refused, and nothing is stored",
  async (query) => {
    const table = await playedTable();
    expect((await table.import("Ann:1:2|Ben:3:4", query)).body.error.code).toBe("invalid");
    expect(await table.imported()).toEqual([]);
  },
);

test("known names add when asked to, also after a merge, and up to the limit", async () => {
  const table = await playedTable();
  await table.import("Ann:9:1|Old Pat:4:4");
  await table.merge("Old Pat", table.players[1].id);
  const { body } = await table.import("Ann:1:2|Old Pat:1:1|Cy:1:0", "known=add");
  expect(body.changes[1]).toEqual({ action: "add_to", was: { wins: 4, losses: 4 }, mergedInto: "Pat" });
  expect([await table.imported(), (await table.games()).Pat]).toEqual([["Ann 10-3", "Cy 1-0"], 11]);
  expect((await table.import("Ann:999991:0", "known=add")).body.error.reason).toBe("total_too_large");
  await table.import("Ann:1:2|Old Pat:1:1");
  expect(await table.games()).toEqual({ Olga: 1, Pat: 3, Ann: 3, Cy: 1 });
});

test("a heading from the refusal can be named in the request", async () => {
  const table = await playedTable();
  const file = "Wer?;Siege;Losses\nAnn;1;2";
  const [name, wins] = (await table.import(file)).body.error.params.headings;
  await table.import(file, `${new URLSearchParams({ nameColumn: name, winsColumn: wins })}`);
  expect(await table.imported()).toEqual(["Ann 1-2"]);
});

test("any host removes a row, once, and nobody else does", async () => {
  const table = await playedTable();
  const [owner, pat] = table.players;
  await table.import("Total:5:3");
  const id = await table.idOf("Total");
  expect((await table.remove(id, pat)).body.error.reason).toBe("hosts_only");
  const before = await owner.send(table.code, { type: "set_cohost", playerId: pat.id, cohost: true });
  expect((await table.remove(id, pat)).body).toEqual({ removed: true });
  expect((await owner.view(table.code)).leaderboardSeq).toBeGreaterThan(before.leaderboardSeq);
  expect((await table.remove(id)).body.error.reason).toBe("no_row_to_remove");
  expect(await table.games()).toEqual({ Olga: 1, Pat: 1 });
  expect((await table.import("Total:5:3")).body.changes).toEqual([{ action: "add" }]);
});

test("a removed player stays removed after a restart, and starts again from nothing", async () => {
  const server = await ownServer();
  const table = await playedTable(server);
  const [owner, pat] = table.players;
  await table.import("Old Pat:4:4");
  await table.merge("Old Pat", pat.id);
  await table.remove(pat.id);
  await server.kill("SIGKILL");
  await server.start();
  for (const player of table.players) player.url = server.url;
  expect(await table.games()).toEqual({ Olga: 1 });

  await pat.send(table.code, { type: "ready", ready: true });
  await playOut(table.players, await owner.send(table.code, { type: "start" }));
  await table.import("Old Pat:3:3");
  expect(await table.games()).toEqual({ Olga: 2, Pat: 1, "Old Pat": 6 });
});
