import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, usePostgres } from "../../../test/support/postgres.ts";
import { Store } from "../store.ts";
import { Conflict } from "./database.ts";
import { openPostgres } from "./postgres.ts";

async function openStore(url) {
  const store = new Store(await openPostgres(url));
  onTestFinished(() => store.close());
  return store;
}

function openTable(store, code, name = "Table") {
  const facts = [{ type: "table_renamed", name }];
  const projections = [{ kind: "table", name, ownerId: "o", practice: false, at: 0 }];
  return store.logs.append({ code, after: 0, at: 0, facts, commandKey: name, projections, notification: name });
}

/** Passes requests on, and can hold back every answer. */
async function relayTo(url) {
  const target = new URL(url);
  const answering = [];
  const relay = createServer((near) => {
    const far = connect(Number(target.port), target.hostname).on("error", () => {});
    near.on("error", () => {}).pipe(far);
    answering.push(far.pipe(near));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  return {
    url: Object.assign(new URL(url), { port: relay.address().port }).href,
    hold: () => answering.map((socket) => socket.cork()),
    release: () => answering.map((socket) => socket.uncork()),
  };
}

describe.runIf(hasPostgres)("a commit to PostgreSQL", () => {
  const { query, newDatabase } = usePostgres();

  test("is whole before any answer has come back", async () => {
    const url = await newDatabase();
    const relay = await relayTo(url);
    const store = await openStore(relay.url);
    await store.notify("connects");
    relay.hold();
    const writes = Promise.all(["A", "B", "C"].map((code) => openTable(store, code)));
    const stored = async () =>
      expect(await query(url, "select from tables join events on code = table_code")).toHaveLength(3);
    await vi.waitFor(stored, { timeout: 20_000 }).finally(relay.release);
    await writes;
  });

  test("keeps any text as text, in rows and in notifications", async () => {
    const url = await newDatabase();
    const store = await openStore(url);
    const heard = [];
    await new Promise((listening) => store.listen((payload) => heard.push(payload), listening));
    const names = ["'); drop table events; --", '","', "NULL", "{a,b}", "\\", '\\"', "$1", "$$", " 🎲\n"];
    await Promise.all(names.map((name, index) => openTable(store, `T${index}`, name)));
    const rows = await query(
      url,
      "select name, command_key, fact from tables join events on code = table_code order by code",
    );
    expect(rows.map((row) => [row.name, row.command_key, JSON.parse(row.fact).name])).toEqual(
      names.map((name) => [name, name, name]),
    );
    await vi.waitFor(() => expect(heard).toEqual(names), { timeout: 20_000 });
  });

  test("that fails before its statements are prepared leaves them usable", async () => {
    const url = await newDatabase();
    await openTable(await openStore(url), "A");
    const store = await openStore(url);
    const results = await Promise.allSettled(["A", "B", "C"].map((code) => openTable(store, code)));
    expect(results.map(({ reason }) => reason)).toEqual([expect.any(Conflict), undefined, undefined]);
  });
});
