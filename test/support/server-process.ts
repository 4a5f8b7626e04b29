import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const MOVABLE_CLOCK = new URL("movable-clock.js", import.meta.url).href;

export interface ServerOptions {
  /** Allows `skip`. */
  movableClock?: boolean;
}

export function runCli(args: string[], env = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", env: { ...process.env, ...env } });
}

/** The built server as a real child process, with a data folder of its own. */
export class ServerProcess {
  readonly data = mkdtempSync(join(tmpdir(), "peril-"));
  port = 0;
  output = "";
  child?: ChildProcess;

  constructor(
    readonly flags = ["--no-rate-limit"],
    private readonly options: ServerOptions = {},
  ) {}

  static async start(flags?: string[]) {
    return new ServerProcess(flags).start();
  }

  /** With no trailing slash. */
  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get running() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** After a kill, it comes back on the same port with the same data. */
  async start() {
    const args = [CLI, "serve", "--port", String(this.port), "--data", this.data, ...this.flags];
    const child = this.options.movableClock
      ? spawn(process.execPath, ["--import", MOVABLE_CLOCK, ...args], { stdio: ["ignore", "pipe", "pipe", "ipc"] })
      : spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
    this.child = child;
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => {
          this.output += text;
          const port = /running at http:\/\/\S+:(\d+)/.exec(String(text))?.[1];
          if (port) this.port = Number(port);
          if (port) resolve(this);
        });
      }
      child.on("close", () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    return this;
  }

  /** Moves the server's clock on, firing each timeout as it falls due. */
  async skip(milliseconds: number) {
    this.child.send(milliseconds);
    await once(this.child, "message");
  }

  /** Resolves with the exit code. */
  async kill(signal: NodeJS.Signals = "SIGKILL") {
    const { child } = this;
    if (this.running) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child?.exitCode;
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Ends the process and removes its data. */
  async stop() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
