import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playOut, startGame } from "./support/client.ts";
import { sampleRecord } from "./support/records.ts";
import { scratchFolder } from "./support/scratch.ts";
import { runCli } from "./support/server-process.ts";
import { newPlayers, ownServer } from "./support/shared-server.ts";

const RECORD = sampleRecord();
const json = (changes = {}) => JSON.stringify({ ...RECORD, ...changes });
const withLastRoll = (changes) =>
  json({ rolls: [...RECORD.rolls.slice(0, -1), { ...RECORD.rolls.at(-1), ...changes }] });
const LAST = `round ${RECORD.rolls.at(-1).round}`;

/** As `npm run cli -- verify game.json` does it, typed in another folder. */
function verifyFile(content: string | Uint8Array) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "game.json"), content);
  return runCli(["verify", "game.json"], { INIT_CWD: folder, npm_lifecycle_event: "cli" });
}

test.each([
  ["without locks, and with a BOM", `\ufeff${json({ locks: undefined })}`],
  ["in UTF-16", Buffer.from(`\ufeff${json()}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(json(), "utf16le").swap16()],
])("an honest record verifies %s", (_how, content) => {
  const { status, stdout } = verifyFile(content);
  expect(stdout).toMatch(/^Game 1 checks out\. \w+ won\..*does not prove/s);
  expect(status).toBe(0);
});

test.each([
  ["a changed value", withLastRoll({ value: 99 }), `fails in ${LAST}`],
  ["an outcome that does not exist", withLastRoll({ outcome: "win" }), `damaged game record: in ${LAST}`],
  ["no seed", json({ seed: null }), "published when the game ends"],
  ["nothing", "", "not a game record: it is empty"],
  ["half a record", json().slice(0, 200), "cut-off JSON"],
  ["other JSON", "[1]", "not a game record"],
  ["too much", Buffer.alloc(9 * 2 ** 20), "over 8 MB"],
])("a file with %s fails in one line", (_what, content, message) => {
  const { status, stdout, stderr } = verifyFile(content);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
  expect([status, stdout]).toEqual([1, ""]);
});

test("names put no control characters on the terminal", () => {
  const players = RECORD.players.map((player) => ({ ...player, name: "\u001b[2J\r\u009b\u202eEve" }));
  expect(verifyFile(json({ players })).stdout).toContain(" [2JEve won.");
  expect(verifyFile(json({ players, winnerId: null })).stderr).toContain(" [2JEve as its winner");
});

test("a game verifies by its record's address and by its replay link, once it has ended", async () => {
  const server = await ownServer();
  const players = await newPlayers(server, "Ann", "Bob");
  const view = await startGame(players, { bots: 1, rules: { lives: 1 } });
  const verify = (path) => runCli(["verify", server.url + path]);
  expect(verify(`/t/${view.code}/games/1`).stderr).toContain("no seed");
  await playOut(players, view);
  expect(verify(`/t/${view.code}/games/1`).stdout).toContain(view.commitment);
  expect(verify(`/api/tables/${view.code}/games/1?download=1`).status).toBe(0);
  expect(verify(`/t/${view.code}/games/9`).stderr).toContain("no such table or game");
  await server.kill();
  expect(verify(`/t/${view.code}/games/1`).stderr).toContain("ECONNREFUSED");
}, 30_000);
