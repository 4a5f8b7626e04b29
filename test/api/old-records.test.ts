import { expect, test } from "vitest";
import type { LeaderboardRow } from "../../src/protocol/schemas/leaderboards.ts";
import { type Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

function recordsAt(owner: Client, code: string) {
  const path = `/api/tables/${code}/leaderboard`;
  const rows = async (): Promise<LeaderboardRow[]> => (await owner.get(path)).rows;
  return {
    path,
    rows,
    figures: async () => (await rows()).map(({ name, wins, losses }) => `${name} ${wins}-${losses}`),
    import: (file: string, query = "") => owner.ok("POST", `${path}/import${query}`, file),
    export: async (format: string) => (await owner.request("GET", `${path}/export?format=${format}`)).text,
    async merge(name: string, playerId: string) {
      const importedId = (await rows()).find((row) => row.imported && row.name === name)?.playerId;
      return (await owner.request("POST", `${path}/merge`, { importedId, playerId })).status;
    },
  };
}

async function newTable() {
  const [owner] = await newPlayers(server, "Olga");
  const code = await owner.openTable();
  await owner.send(code, { type: "join" });
  return { owner, code, records: recordsAt(owner, code) };
}

test("a preview stores nothing, and bots are stored only when asked for", async () => {
  const { owner, code, records } = await newTable();
  const { rows } = await records.import("Ann:3:1|Bot3:2:2", "?preview=1");
  expect(rows).toEqual([
    { name: "Ann", wins: 3, losses: 1, bot: false },
    { name: "Bot3", wins: 2, losses: 2, bot: true },
  ]);
  expect(await records.rows()).toEqual([]);
  const before = await owner.view(code);
  await records.import("Ann:3:1|Bot3:2:2");
  expect(await records.rows()).toMatchObject([{ name: "Ann", wins: 3, losses: 1, imported: true }]);
  expect((await owner.view(code)).leaderboardSeq).toBeGreaterThan(before.leaderboardSeq);
  await records.import("Ann:3:1|Bot3:2:2", "?bots=1");
  expect(await records.figures()).toEqual(["Ann 3-1", "Bot3 2-2"]);
});

test.each(["application/json", "text/csv", "application/x-www-form-urlencoded"])("takes %s as bytes", async (type) => {
  const { owner, records } = await newTable();
  await owner.request("POST", `${records.path}/import`, Buffer.from("\x80:1:2", "latin1"), { "content-type": type });
  expect(await records.figures()).toEqual(["€ 1-2"]);
});

test("a bad row or a large file stores nothing", async () => {
  const { owner, records } = await newTable();
  const bad = await owner.request("POST", `${records.path}/import`, "name,wins,losses\nAnn,1,2\nBen,x,2");
  expect([bad.status, bad.body.error.code, bad.body.error.message.slice(0, 6)]).toEqual([400, "invalid", "Line 3"]);
  const large = await owner.request("POST", `${records.path}/import`, "Ann:1:2".padEnd(2 ** 20 + 1));
  expect([large.status, large.body.error.code]).toEqual([413, "too_large"]);
  expect(await records.rows()).toEqual([]);
});

test("a name imported again is replaced, also among namesakes and after a merge", async () => {
  const { owner, records } = await newTable();
  await records.import("Ann:9:1|Ann:2:2|Ben:5:5");
  expect(await records.merge("Ann", owner.id)).toBe(200);
  await records.import("Ann:2:2|Ann:9:1|Ben:5:5");
  expect(await records.figures()).toEqual(["Olga 9-1", "Ben 5-5", "Ann 2-2"]);
  const { changes } = await records.import("Ann:11:0|Ann:3:2");
  expect(changes[0]).toEqual({ action: "replace", was: { wins: 9, losses: 1 }, mergedInto: "Olga" });
  expect(await records.figures()).toEqual(["Olga 11-0", "Ben 5-5", "Ann 3-2"]);
});

test.each(["csv", "json"])("a %s export doubles nothing, and restores a wiped leaderboard", async (format) => {
  const [ann, ben] = await newPlayers(server, "Ann", "Ben");
  const { code } = await playOut([ann, ben], await startGame([ann, ben]));
  const records = recordsAt(ann, code);
  await records.import("=1+1:7:0|Old Ben:4:4");
  const beforeMerge = await records.export(format);
  await records.merge("Old Ben", ben.id);
  const [figures, file] = [await records.figures(), await records.export(format)];
  await records.import(beforeMerge);
  await records.import(file);
  expect(await records.figures()).toEqual(figures);

  await ann.send(code, { type: "reset", what: "all" });
  await ben.refusal(code, { type: "join" });
  await records.import("Stray:0:9");
  expect(await records.merge("Stray", ben.id)).toBe(200);
  await records.import(file);
  await records.import(file);
  expect((await records.figures()).sort()).toEqual([...figures, "Ben 0-9"].sort());
});

test("a merge needs an imported row, a real player of this table and a total within the limit", async () => {
  const { owner, code, records } = await newTable();
  const [stranger] = await newPlayers(server, "Sam");
  const bot = (await owner.send(code, { type: "add_bot" })).players[1];
  await records.import("Ann:1000000:0|Ben:1:0");
  const [ann] = await records.rows();
  for (const id of [stranger.id, bot.id, ann.playerId]) expect(await records.merge("Ben", id)).toBe(404);
  expect(await records.merge("Ann", owner.id)).toBe(200);
  const again = await owner.request("POST", `${records.path}/merge`, { importedId: ann.playerId, playerId: owner.id });
  expect(again.status).toBe(404);
  expect(await records.merge("Ben", owner.id)).toBe(400);
  expect(await records.figures()).toEqual(["Olga 1000000-0", "Ben 1-0"]);
});

test.each(["import", "import?preview=1", "merge"])("%s is the owner's alone, whatever the body", async (route) => {
  const { owner, code, records } = await newTable();
  const [player, cohost, rival] = await newPlayers(server, "Pat", "Cory", "Rita");
  for (const client of [player, cohost]) await client.send(code, { type: "join" });
  await owner.send(code, { type: "set_cohost", playerId: cohost.id, cohost: true });
  await rival.openTable();
  for (const client of [player, cohost, rival]) {
    const { status, body } = await client.request("POST", `${records.path}/${route}`, "Ann:1:2");
    expect([status, body.error.code]).toEqual([403, "not_owner"]);
  }
  expect(await records.rows()).toEqual([]);
});
