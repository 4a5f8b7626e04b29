import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, vi } from "vitest";
import { freePort } from "./free-port.ts";
import { findProgram, needs } from "./programs.ts";

// Debian keeps the server's programs off PATH.
const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
const initdb = versions.map((bin) => join(bin, "initdb")).findLast(existsSync) ?? findProgram(["initdb"]);

export const hasPostgres = needs("PostgreSQL", initdb);

/** PostgreSQL will not run as root. */
const NOBODY = 65_534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** A real PostgreSQL on loopback, for the tests of one file or suite. */
export function usePostgres() {
  let folder = "";
  let port = 0;
  let child: ChildProcess;
  let databases = 0;
  const urlOf = (name: string) => `postgres://peril@127.0.0.1:${port}/${name}`;

  async function query(url: string, text: string) {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  async function start() {
    const flags = ["-D", folder, "-p", String(port), "-h", "127.0.0.1", "-k", ""];
    child = spawn(join(dirname(initdb), "postgres"), flags, { ...user, cwd: folder, stdio: "ignore" });
    await vi.waitFor(() => query(urlOf("postgres"), "select 1"), { timeout: 60_000, interval: 100 });
  }

  /** At once, as in a crash. */
  async function stop() {
    if (child.exitCode !== null) return;
    child.kill("SIGQUIT");
    await once(child, "exit");
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "peril-postgres-"));
    if (user.uid) chownSync(folder, NOBODY, NOBODY);
    execFileSync(initdb, ["-D", folder, "-U", "peril", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"], {
      ...user,
      cwd: folder,
    });
    port = await freePort();
    await start();
  }, 120_000);

  afterAll(async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  });

  /** The URL of a new, empty database. */
  async function newDatabase() {
    const name = `test${++databases}`;
    await query(urlOf("postgres"), `create database ${name}`);
    return urlOf(name);
  }

  return { start, stop, query, newDatabase };
}
