import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/checkout.js";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers } from "../support/shared-server.ts";

const ADDON = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
const NOT_IN_A_CLONE = [".git", "node_modules", "dist", "peril-data"];
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

describe("the packed program, installed outside the checkout", () => {
  const scratch = mkdtempSync(join(tmpdir(), "peril-pack-"));
  const home = join(scratch, "home");
  const program = join(home, "node_modules/.bin/peril-dice");
  const run = async (file: string, args: string[], cwd = home) =>
    (await promisify(execFile)(file, args, { cwd })).stdout;

  beforeAll(async () => {
    // Packing builds, and other tests are using the checkout's own dist/.
    const clone = join(scratch, "clone");
    cpSync(root, clone, {
      recursive: true,
      filter: (path) => path === root || !NOT_IN_A_CLONE.includes(basename(path)),
    });
    symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
    const [{ filename }] = JSON.parse(await run("npm", ["pack", "--json"], clone));

    mkdirSync(home);
    // Compiling SQLite takes minutes, so the checkout's addon stands in, with the version that it was compiled from.
    const sqlite = JSON.parse(readFileSync(join(root, "node_modules/better-sqlite3/package.json"), "utf8"));
    const flags = ["--prefix", home, "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"];
    await run("npm", ["install", ...flags, join(clone, filename), `better-sqlite3@${sqlite.version}`]);
    cpSync(join(root, ADDON), join(home, ADDON));
    rmSync(clone, { recursive: true });
  }, 300_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("serves its page and a game, then verifies the game and backs it up", async () => {
    const server = spawn(program, ["serve", "--port", "0"], { cwd: home, stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(server, "close");
    onTestFinished(async () => {
      server.kill();
      await closed;
    });
    const greeting = String(await Promise.race([once(server.stdout, "data"), closed]));
    expect(greeting).toContain("is running at");
    const [url] = /http:\/\/[\d.:]+/.exec(greeting);

    const page = await (await fetch(url)).text();
    const assets = page.match(/assets\/[^"\s]+(?=")/g);
    expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
    for (const asset of assets) expect((await fetch(`${url}/${asset}`, { method: "HEAD" })).status, asset).toBe(200);

    const players = await newPlayers({ url }, "Ann", "Bob");
    const { code, lastGame } = await playOut(players, await startGame(players, { rules: { lives: 1 } }));
    expect(await run(program, ["verify", `${url}/t/${code}/games/1`])).toContain(lastGame.winnerName);
    // An export runs in a worker thread, whose script must be in the package.
    expect((await players[0].request("GET", `/api/tables/${code}/leaderboard/export`)).text).toContain("Ann,");
    await run(program, ["backup", "saved.sqlite"]);
    expect(readFileSync(join(home, "saved.sqlite")).includes(code)).toBe(true);
  });

  test("tells its version and writes the in-world kit", async () => {
    expect(await run(program, ["--version"])).toBe(`${manifest.version}\n`);
    await run(program, ["inworld", "kit", "--public-url", "https://example.org/dice"]);
    expect(readFileSync(join(home, "kit/table.lsl"), "utf8")).toContain('"https://example.org/dice/"');
    expect(existsSync(join(home, "kit/peril-dice.oar"))).toBe(true);
  });

  test("imports only its declared dependencies, even in the parts that load later", () => {
    const built = join(home, "node_modules/peril-dice/dist/cli");
    const code = readdirSync(built).map((name) => readFileSync(join(built, name), "utf8"));
    const imports = code.join("\n").matchAll(/(?:^import (?:.* from )?|\bimport\()"((?:@[^/"]+\/)?[^./"][^/"]*)/gm);
    const packages = [...imports].map(([, name]) => name).filter((name) => !isBuiltin(name));
    expect(packages).toContain("pg");
    expect(packages.filter((name) => !(name in manifest.dependencies))).toEqual([]);
  });
});
