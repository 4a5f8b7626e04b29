import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import { vi } from "vitest";
import { requireOnlyLoopback } from "./isolation.ts";

/** Test files that run side by side have different pool ids. */
const PORT = 9000 + Number(process.env.VITEST_POOL_ID ?? 0);
export const LOGIN_URL = `http://127.0.0.1:${PORT}/`;
/** Another loopback address at which scripts may call the server's port. */
export const SECOND_HOST = "127.0.0.2";
const REGION = "Peril";
export const PASSWORD = "loopback";
export const OWNER = "Olive Owner";

/** Whatever would make the copy share settings or data with a simulator that is in use. */
const SOMEONES_OWN =
  /^(OpenSim\.ini|Regions|Estates|config|addon-modules|ScriptEngines|addin-db.*|.*cache|.*\.(db|log)|.*_commands\.txt|config-include\/(.*Common|.*Cache|osslEnable)\.ini)$/i;
const SCRIPT_TROUBLE = /\[YEngine\].*(error|exception|fail|: - )|\[SCRIPT ERROR\]/i;

/** A scratch copy of the OpenSimulator in OPENSIM_HOME, with one flat region. */
export class Simulator {
  readonly folder = mkdtempSync(join(tmpdir(), "peril-simulator-"));
  log = "";
  private child?: ChildProcess;

  constructor(serverPort: number) {
    const bin = binFolder();
    cpSync(bin, this.folder, {
      recursive: true,
      dereference: true,
      filter: (path) => !SOMEONES_OWN.test(relative(bin, path)),
    });
    mkdirSync(join(this.folder, "Regions"));
    writeFileSync(join(this.folder, "OpenSim.ini"), ini(settings(serverPort)));
    writeFileSync(join(this.folder, "Regions", "Regions.ini"), ini(region()));
  }

  async start() {
    requireOnlyLoopback();
    const from = this.log.length;
    this.child = spawn(dotnet(), ["OpenSim.dll", "-console=basic"], { cwd: this.folder });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on("data", (text) => {
        this.log += text;
      });
    }
    await this.logs(/LOGINS ENABLED|INITIALIZATION COMPLETE/, from);
  }

  /** Types at the simulator's console, and waits for its log to say that the work is done. */
  async command(line: string, done: RegExp) {
    const from = this.log.length;
    this.child?.stdin?.write(`${line}\n`);
    await this.logs(done, from);
  }

  createUser(name: string) {
    const line = `create user ${name} ${PASSWORD} nobody@localhost ${randomUUID()} Default`;
    return this.command(line, /created successfully/);
  }

  teleport(name: string, x: number, y: number) {
    return this.command(`teleport user ${name} ${REGION}/${x}/${y}/23`, /Teleport for /);
  }

  scriptErrors() {
    return this.log.split("\n").filter((line) => SCRIPT_TROUBLE.test(line));
  }

  /** An orderly shutdown, which saves objects and the state of their scripts. */
  async shutDown() {
    this.child?.stdin?.write("shutdown\n");
    if (this.child) await once(this.child, "exit");
  }

  async remove() {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async logs(pattern: RegExp, from: number) {
    const seen = () => pattern.test(this.log.slice(from));
    await vi.waitUntil(() => seen() || this.child?.exitCode !== null, { timeout: 90_000 }).catch(() => false);
    if (!seen()) throw new Error(`The simulator never logged ${pattern}:\n${this.log.slice(from).slice(-4000)}`);
  }
}

function binFolder() {
  const home = process.env.OPENSIM_HOME ?? "";
  const bin = [join(home, "bin"), home].find((folder) => existsSync(join(folder, "OpenSim.dll")));
  if (!bin) throw new Error(`OPENSIM_HOME is "${home}", which holds neither bin/OpenSim.dll nor OpenSim.dll.`);
  return bin;
}

function dotnet() {
  const folders = [process.env.DOTNET_ROOT ?? "", ...(process.env.PATH ?? "").split(delimiter)].filter(Boolean);
  const program = folders.map((folder) => join(folder, "dotnet")).find(existsSync);
  if (!program) throw new Error("OpenSimulator needs .NET 8: put dotnet on PATH, or set DOTNET_ROOT.");
  return program;
}

type Sections = Record<string, Record<string, string | number | boolean>>;

function settings(serverPort: number): Sections {
  const allowed = ["127.0.0.1", SECOND_HOST].map((host) => `${host}:${serverPort}`).join("|");
  return {
    Const: { BaseHostname: "127.0.0.1", BaseURL: "http://127.0.0.1", PublicPort: PORT, PrivatePort: PORT },
    Startup: { physics: "basicphysics", meshing: "ZeroMesher", ConsoleHistoryFileEnabled: false },
    Map: { GenerateMaptiles: false },
    Terrain: { InitialTerrain: "flat" },
    Network: { http_listener_port: PORT, OutboundDisallowForUserScriptsExcept: allowed },
    GridService: { [`Region_${REGION}`]: "DefaultRegion" },
    GridInfoService: { login: LOGIN_URL },
    Estates: {
      DefaultEstateName: "Peril",
      DefaultEstateOwnerName: OWNER,
      DefaultEstateOwnerUUID: randomUUID(),
      DefaultEstateOwnerEMail: "nobody@localhost",
      DefaultEstateOwnerPassword: PASSWORD,
    },
    Architecture: {
      "Include-Services": "config-include/Standalone.ini",
      "Include-Database": "config-include/storage/SQLiteStandalone.ini",
    },
  };
}

function region(): Sections {
  return {
    [REGION]: {
      RegionUUID: randomUUID(),
      Location: "1000,1000",
      InternalAddress: "127.0.0.1",
      InternalPort: PORT,
      ExternalHostName: "127.0.0.1",
    },
  };
}

function ini(sections: Sections) {
  return Object.entries(sections)
    .flatMap(([name, values]) => [`[${name}]`, ...Object.entries(values).map(([key, value]) => `${key} = "${value}"`)])
    .join("\n");
}
