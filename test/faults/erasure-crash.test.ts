import { describe, expect, test } from "vitest";
import { openPostgres } from "../../src/store/database/postgres.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { everyAnswer, everyRow, select, traces } from "../support/traces.ts";

const EVENTS = 10_000;

async function killHalfWay(databaseUrl?: string) {
  const server = await ownServer(["--no-rate-limit", ...(databaseUrl ? ["--database-url", databaseUrl] : [])]);
  const database = databaseUrl ?? server.data;
  const [zed, ann] = await newPlayers(server, "Zebulon", "Ann");
  const code = await zed.openTable();
  const { seq } = await zed.send(code, { type: "join" });
  await server.kill();
  const store = new Store(await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(server.data)));
  const facts = Array(EVENTS).fill({ type: "profile_changed", playerId: zed.id, name: "Zebulon", picture: null });
  await store.logs.append({ code, after: seq, at: Date.now(), facts, commandKey: null, projections: [] });
  await store.close();
  await server.start();

  const erasing = zed.request("DELETE", "/api/me").catch(() => "cut off");
  const begun = () => select(database, "select done_seq from rewrites where done_seq > 0");
  await expect.poll(begun, { interval: 2 }).toHaveLength(1);
  await server.kill();
  expect(await erasing).toBe("cut off");
  expect(traces(await everyRow(database), ["Zebulon"])).toEqual(["events: Zebulon"]);

  await server.start();
  const { events } = await ann.get(`/api/tables/${code}/events?after=${EVENTS - 10}`);
  expect(events[0].name).toBe("Erased player");
  expect(traces(await everyAnswer(ann, { code: [code] }), ["Zebulon"])).toEqual([]);
  expect((await zed.request("GET", "/api/me/games")).status).toBe(401);
  await expect.poll(() => select(database, "select * from rewrites")).toEqual([]);
  expect(traces(await everyRow(database), ["Zebulon"])).toEqual([]);
}

describe("an erasure that kill -9 cuts short is finished after the restart", () => {
  test("on SQLite", () => killHalfWay());
  test.runIf(hasPostgres)("on PostgreSQL", async () => killHalfWay(await usePostgres().newDatabase()));
});
