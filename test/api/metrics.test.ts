import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

test("the metrics count what was played, and name no table or player", async () => {
  const server = await ownServer();
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const { code } = await playOut([ann, bob], await startGame([ann, bob], { rules: { lives: 1 } }));
  expect(await ann.refusal(code, { type: "join" })).toBe("already_seated");
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/tables/${code}/live`);
  onTestFinished(() => socket.terminate());
  await once(socket, "message");

  await ann.request("GET", "/metrics");
  const { text, headers } = await ann.request("GET", "/metrics");
  const values = Object.fromEntries([...text.matchAll(/^(\w\S+) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
  expect(headers.get("content-type")).toMatch(/^text\/plain;.*version=0\.0\.4/);
  expect(values).toMatchObject({
    peril_tables_loaded: 1,
    peril_sockets_open: 1,
    peril_games_finished_total: 1,
    peril_database_up: 1,
    'peril_commands_total{outcome="refused"}': 1,
    'peril_commands_total{outcome="failed"}': 0,
  });
  const accepted = values['peril_commands_total{outcome="accepted"}'];
  expect(accepted).toBeGreaterThanOrEqual(8);
  expect(values['peril_commits_total{outcome="stored"}']).toBeGreaterThan(accepted);
  expect(values.peril_commit_seconds_total).toBeGreaterThan(0);
  expect(values.process_resident_memory_bytes).toBeGreaterThan(0);
  expect(text).not.toMatch(new RegExp(`${code}|${ann.id}|Ann|lag_p99`));
});
