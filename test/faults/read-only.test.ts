import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openPostgres } from "../../src/store/database/postgres.ts";
import { openSqlite, sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { Client } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { PostgresProcess } from "../support/postgres-process.ts";
import { findProgram, needs } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { CLI, runCli } from "../support/server-process.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

const SERVE = [CLI, "serve", "--port", "0"];
const prlimit = findProgram(["prlimit"]);
const setpriv = findProgram(["setpriv"]);
const isRoot = process.getuid?.() === 0;

function serve(...flags: string[]) {
  // Root may write to any file, unless it gives that up.
  const [program, ...args] = [...(isRoot ? [setpriv, "--bounding-set=-dac_override"] : []), process.execPath];
  return spawnSync(program, [...args, ...SERVE, ...flags], { encoding: "utf8", timeout: 30_000 });
}

const stopped = (reason: string) => ({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });

test.runIf(!isRoot || needs("setpriv", setpriv)).each([
  ["file", sqliteFileIn],
  ["folder", (data) => data],
])("a read-only SQLite %s stops the start", async (_, pathIn) => {
  const data = scratchFolder();
  await (await openSqlite(data)).close();
  chmodSync(pathIn(data), 0o500);
  const result = serve("--data", data);
  chmodSync(pathIn(data), 0o700);
  expect(result).toMatchObject(stopped(`${pathIn(data)} is read-only for this user`));
});

test.runIf(needs("prlimit", prlimit))("a disk with no room for a write does not stop the start", async () => {
  const before = await ownServer();
  const [ann] = await newPlayers(before, "Ann");
  const code = await ann.openTable();
  await before.kill();
  // Room for SQLite's index of its log, which is there already, and none for the log to grow.
  const child = spawn(prlimit, ["--fsize=32768", process.execPath, ...SERVE, "--data", before.data]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  await expect.poll(() => output).toContain("running at");
  const visitor = new Client(/running at (http:\/\/[^/\s]+)/.exec(output)[1]);
  expect((await visitor.view(code)).code).toBe(code);
  expect((await visitor.request("GET", "/healthz")).status).toBe(503);
  child.kill("SIGKILL");
  await once(child, "exit");
});

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const { query, newDatabase } = usePostgres();
  const installed = async (url: string) => (await openPostgres(url)).close().then(() => url);

  test("a database set to read-only stops the start", async () => {
    const url = await installed(await newDatabase());
    await query(url, `alter database ${new URL(url).pathname.slice(1)} set default_transaction_read_only = on`);
    expect(serve("--database-url", url)).toMatchObject(stopped("read-only, since default_transaction_read_only"));
  });

  test("a role that lacks a right stops the start, and hears where", async () => {
    const url = await installed(await newDatabase());
    const role = `${new URL(url).pathname.slice(1)}_role`;
    await query(url, `create role ${role} login; grant all on all tables in schema public to ${role}`);
    await query(url, `revoke insert on events from ${role}`);
    expect(serve("--database-url", url.replace("peril@", `${role}@`))).toMatchObject(stopped("delete in: events\n"));
  });

  test("a standby stops the start, and can still be backed up", async () => {
    const postgres = await PostgresProcess.create();
    onTestFinished(() => postgres.remove());
    await installed(postgres.url);
    await postgres.stop();
    writeFileSync(join(postgres.folder, "standby.signal"), "");
    await postgres.start();
    expect(serve("--database-url", postgres.url)).toMatchObject(stopped("read-only standby"));
    expect(runCli(["backup", join(scratchFolder(), "backup"), "--database-url", postgres.url]).status).toBe(0);
  });
});
