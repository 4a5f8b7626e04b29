import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { operatorOf } from "../support/operator.ts";
import { newPlayers, suiteServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const PNG = readFileSync(new URL("pictures/small.png", import.meta.url));
const server = suiteServer();
let operator: Client;
beforeAll(async () => {
  operator = await operatorOf(server);
});

const act = (method: string, path: string) => operator.ok(method, `/api/operator/${path}`);
const rowsOf = async (list: string) => (await act("GET", list)).rows;
const reportsAt = async (code: string) => (await rowsOf("reports")).filter(({ table }) => table.code === code);
const report = (code: string, body: object) =>
  new Client(server.url).request("POST", `/api/tables/${code}/reports`, body);

/** All that the operator and a visitor can read about a table. */
async function everythingAt(code: string) {
  const ofTable = ["", "/events", "/games", "/games/1", "/leaderboard"].map((part) => `/api/tables/${code}${part}`);
  const lists = ["players", "tables", "reports", "actions"].map((list) => `/api/operator/${list}`);
  return JSON.stringify(await Promise.all([...ofTable, ...lists].map((path) => operator.get(path))));
}

/** A troll with a picture has played a game at Ann's table. */
async function afterGame(name: string) {
  const [ann, troll] = await newPlayers(server, "Ann", name);
  const { picture } = await troll.ok("PUT", "/api/me/picture", PNG);
  const { code } = await playOut([ann, troll], await startGame([ann, troll], { rules: { lives: 1 } }));
  return { ann, troll, code, picture };
}

test("a nameless watcher's report keeps what they saw, counts repeats, and can be dismissed", async () => {
  const { troll, code } = await afterGame("Rude One");
  for (const _ of [1, 2]) expect((await report(code, { about: "name", playerId: troll.id })).status).toBe(201);
  await troll.ok("PATCH", "/api/me", { name: "Angel" });
  const reports = await reportsAt(code);
  expect(reports).toMatchObject([{ about: "name", shown: "Rude One", times: 2, player: { name: "Angel" } }]);

  await act("DELETE", `reports/${reports[0].id}`);
  expect(await reportsAt(code)).toEqual([]);
  expect((await operator.request("DELETE", `/api/operator/reports/${reports[0].id}`)).body.error.reason).toBe(
    "no_such_report",
  );
  expect((await rowsOf("actions"))[0]).toMatchObject({
    action: "report_dismissed",
    playerId: troll.id,
    tableCode: code,
  });
});

test("a report or an action on nothing is refused by name, and not recorded", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const recorded = await rowsOf("actions");
  const answers = await Promise.all([
    report(code, { about: "picture", playerId: ann.id }),
    report(code, { about: "name", playerId: "nobody" }),
    operator.request("PUT", "/api/operator/players/nobody/ban"),
    operator.request("PUT", "/api/operator/tables/BBBBBB/closure"),
  ]);
  const reasons = answers.map(({ body }) => body.error.reason);
  expect(reasons).toEqual(["no_picture_to_report", "no_such_player", "no_such_player", "no_such_table"]);
  for (const query of ["search=%00", "search=%25"]) expect(await rowsOf(`players?${query}`)).toEqual([]);
  expect((await operator.request("GET", "/api/operator/tables?after=x")).status).toBe(400);
  expect(await rowsOf("actions")).toEqual(recorded);
});

test("a removed name, picture and table's name are gone from everywhere, with their reports", async () => {
  const { ann, troll, code, picture } = await afterGame("Rude Two");
  await ann.send(code, { type: "rename_table", name: "Rude Table" });
  for (const about of ["name", "picture", "table_name"]) await report(code, { about, playerId: troll.id });

  for (const [path, gone, reportsLeft] of [
    [`players/${troll.id}/name`, "Rude Two", 2],
    [`players/${troll.id}/picture`, picture, 1],
    [`tables/${code}/name`, "Rude Table", 0],
  ]) {
    expect(await everythingAt(code)).toContain(gone);
    await act("DELETE", path);
    expect(await everythingAt(code)).not.toContain(gone);
    expect(await reportsAt(code)).toHaveLength(reportsLeft);
  }
  expect((await ann.request("GET", `/api/pictures/${picture}`)).status).toBe(404);
  const recorded = (await rowsOf("actions")).slice(0, 3).map(({ action }) => action);
  expect(recorded).toEqual(["table_name_removed", "picture_removed", "name_removed"]);
});

test("a banned player loses their seat and socket, and can only watch, until unbanned", async () => {
  const [ann, troll] = await newPlayers(server, "Ann", "Rude Three");
  const code = await ann.openTable();
  await troll.send(code, { type: "join" });
  const socket = await Watcher.open(troll, code);
  await act("PUT", `players/${troll.id}/ban`);

  await socket.closed;
  expect((await troll.view(code)).players).toEqual([]);
  expect(await rowsOf("players?only=banned")).toMatchObject([{ id: troll.id }]);
  const refusals = await Promise.all([
    troll.request("POST", `/api/tables/${code}/commands`, { type: "join" }),
    troll.request("POST", `/api/tables/${code}/reactions`, { reaction: "laugh" }),
    troll.request("POST", "/api/tables"),
    troll.request("POST", "/api/practice"),
    troll.request("PATCH", "/api/me", { name: "Ruder" }),
    troll.request("PUT", "/api/me/picture", PNG),
  ]);
  for (const { status, body } of refusals) expect([status, body.error.reason]).toEqual([403, "banned_from_server"]);
  expect((await (await Watcher.open(troll, code)).ask({ type: "join" })).error.reason).toBe("banned_from_server");

  await act("DELETE", `players/${troll.id}/ban`);
  expect((await troll.send(code, { type: "join" })).players).toHaveLength(1);
});

test.each(["the operator", "themselves"])(
  "a banned player erased by %s leaves no name in reports or the record",
  async (by) => {
    const { troll, code } = await afterGame("Rude Four");
    const own = await troll.openTable();
    await report(code, { about: "name", playerId: troll.id });
    await report(own, { about: "table_name" });
    await act("PUT", `players/${troll.id}/ban`);
    expect(JSON.stringify(await rowsOf("actions"))).toContain("Rude Four");

    await (by === "themselves" ? troll.ok("DELETE", "/api/me") : act("DELETE", `players/${troll.id}`));
    expect(await everythingAt(code)).not.toContain("Rude Four");
    expect((await troll.get("/api/me")).player).toBeNull();
    expect(await rowsOf(`players?search=${troll.id}`)).toMatchObject([{ erased: true }]);
  },
);

test("a closed table says so, even after a restart, and reopens whole but for a name removed meanwhile", async () => {
  const { ann, troll, code } = await afterGame("Rude Five");
  const socket = await Watcher.open(ann, code);
  await act("PUT", `tables/${code.toLowerCase()}/closure`);
  await socket.closed;
  expect(await rowsOf("tables?only=closed")).toMatchObject([{ code }]);
  expect((await ann.get("/api/me")).tables).toEqual([]);

  await server.restart();
  for (const part of ["", "/events", "/games", "/games/1", "/games/1/odds", "/leaderboard", "/leaderboard/export"]) {
    expect((await ann.request("GET", `/api/tables/${code}${part}`)).body.error.reason, part).toBe("table_closed");
  }
  expect(await ann.refusal(code, { type: "add_bot" })).toBe("not_found");
  await act("DELETE", `players/${troll.id}/name`);

  await act("DELETE", `tables/${code}/closure`);
  expect((await ann.get(`/api/tables/${code}/leaderboard`)).rows).toHaveLength(2);
  expect(await everythingAt(code)).not.toContain("Rude Five");
});

test("someone whose practice table is closed gets another", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const { code } = await ann.ok("POST", "/api/practice");
  await act("PUT", `tables/${code}/closure`);
  expect((await ann.ok("POST", "/api/practice")).code).not.toBe(code);
});
