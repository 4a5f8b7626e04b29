import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { freePort } from "./free-port.ts";
import { findProgram } from "./programs.ts";

// Debian keeps the server's programs off PATH.
const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
export const initdb = versions.map((bin) => join(bin, "initdb")).findLast(existsSync) ?? findProgram(["initdb"]);

/** PostgreSQL and PgBouncer will not run as root, and root may write to any file. */
const NOBODY = 65_534;
export const unprivileged = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

// fsync guards only against a crash of the whole machine. The log must be in English, since `start` reads it.
const SETTINGS = ["--fsync=off", "--max_connections=500", "--lc_messages=C"];

/** A real PostgreSQL on loopback, in a temporary folder. */
export class PostgresProcess {
  readonly folder = mkdtempSync(join(tmpdir(), "peril-postgres-"));
  child: ChildProcess;

  private constructor(
    readonly port: number,
    private readonly settings: string[],
  ) {
    if (unprivileged.uid) chownSync(this.folder, NOBODY, NOBODY);
    const flags = ["-D", this.folder, "-U", "peril", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    execFileSync(initdb, flags, { ...unprivileged, cwd: this.folder });
  }

  /** `prepare` may change the files in its folder before it starts. */
  static async create(settings: string[] = [], prepare?: (folder: string) => void) {
    const postgres = new PostgresProcess(await freePort(), settings);
    prepare?.(postgres.folder);
    await postgres.start();
    return postgres;
  }

  /** Of the database that it starts with. */
  get url() {
    return `postgres://peril@127.0.0.1:${this.port}/postgres`;
  }

  async start() {
    const flags = [
      "-D",
      this.folder,
      "-p",
      String(this.port),
      "-h",
      "127.0.0.1",
      "-k",
      "",
      ...SETTINGS,
      ...this.settings,
    ];
    this.child = spawn(join(dirname(initdb), "postgres"), flags, { ...unprivileged, cwd: this.folder });
    let log = "";
    await new Promise<void>((resolve, reject) => {
      this.child.stderr.on("data", (text) => {
        log += text;
        if (/ready to accept (read-only )?connections/.test(log)) resolve();
      });
      this.child.on("close", () => reject(new Error(`PostgreSQL stopped:\n${log}`)));
    });
  }

  /** At once, as in a crash. */
  async stop() {
    if (this.child.kill("SIGQUIT")) await once(this.child, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
