import Fastify from "fastify";
import { expect, onTestFinished, test, vi } from "vitest";
import { loggerOptions } from "../../src/server/monitoring/logging.ts";
import { startServer } from "../../src/server/server.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { Client } from "../support/client.ts";
import { fakeClock } from "../support/live-tables.ts";
import { scratchFolder } from "../support/scratch.ts";

const setClockBackAnHour = () => vi.setSystemTime(Date.now() - 3_600_000);

test("with the clock set back an hour, players still arrive, open tables and send commands", async () => {
  fakeClock();
  const folder = scratchFolder();
  const settings = { host: "127.0.0.1", port: 0, rateLimit: true, webDirectory: folder };
  const server = await startServer(new Store(await openSqlite(folder)), settings);
  onTestFinished(server.close);
  const ann = await Client.named(`http://127.0.0.1:${server.port}`, "Ann");
  const code = await ann.openTable();
  await ann.send(code, { type: "join" });

  setClockBackAnHour();
  const answers = [
    await ann.request("POST", "/api/players", { name: "Bo" }),
    await ann.request("POST", "/api/tables"),
    await ann.request("POST", `/api/tables/${code}/commands`, { type: "add_bot" }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 200]);
});

test("with the clock set back an hour, a repeated error is still logged once a minute", () => {
  fakeClock();
  const lines = [];
  const { log } = Fastify({
    logger: { ...loggerOptions(), stream: { write: (line) => lines.push(JSON.parse(line)) } },
  });
  log.error("The disk is full");
  setClockBackAnHour();
  log.error("The disk is full");
  vi.advanceTimersByTime(60_000);
  log.error("The disk is full");
  expect(lines.map(({ skipped }) => skipped)).toEqual([undefined, 1]);
});
