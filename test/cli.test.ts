import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { Client } from "./support/client.ts";
import { scratchFolder } from "./support/scratch.ts";
import { runCli } from "./support/server-process.ts";
import { ownServer } from "./support/shared-server.ts";

function failure(args, env = {}) {
  const { status, stderr } = runCli(["serve", ...args], env);
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toHaveLength(1);
  return stderr;
}

test("a bad flag or variable gets one line", () => {
  expect(failure(["--port", "99999"])).toMatch(/--port.*0 to 65535/);
  expect(failure([], { PORT: "abc" })).toMatch(/PORT/);
  expect(failure(["--prot", "1"])).toMatch(/unknown option '--prot'/);
  expect(failure(["--public-url", "example.org"])).toMatch(/--public-url/);
});

test("a port or a database in use gets one line", async () => {
  const server = await ownServer();
  expect(failure(["--port", String(server.port), "--data", scratchFolder()])).toMatch(/already in use/);
  expect(failure(["--port", "0", "--data", server.data])).toMatch(/another Peril Dice server is using it/);
});

test("a file that is no database gets one line", () => {
  const data = scratchFolder();
  writeFileSync(join(data, "peril.sqlite"), "This is a shopping list, and long enough to have a header.");
  expect(failure(["--port", "0", "--data", data])).toMatch(/cannot open the database.*not a database/);
});

test("a database from a newer version is refused untouched", () => {
  const data = scratchFolder();
  const file = join(data, "peril.sqlite");
  new Sqlite(file).exec("create table format (version integer); insert into format values (999)").close();
  const before = readFileSync(file);
  expect(failure(["--port", "0", "--data", data])).toMatch(/newer Peril Dice/);
  expect(readFileSync(file)).toEqual(before);
});

test("a loopback-only server says how to open it up", async () => {
  const server = await ownServer();
  await expect.poll(() => server.output).toContain("--host 0.0.0.0");
  expect(await new Client(server.url).get("/api/server")).toEqual({ inviteUrl: null, loopbackOnly: true });
});

test("under a sub-path, the page and invites use it, whether or not the proxy strips it", async () => {
  const client = new Client((await ownServer(["--public-url", "https://example.org/dice"])).url);
  for (const prefix of ["", "/dice"]) {
    expect((await client.request("GET", `${prefix}/`)).text).toContain('<base href="/dice/"');
    expect((await client.get(`${prefix}/api/server`)).inviteUrl).toBe("https://example.org/dice/");
  }
});
