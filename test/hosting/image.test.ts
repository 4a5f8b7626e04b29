import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { freePort } from "../support/free-port.ts";
import { newPlayers } from "../support/shared-server.ts";
import { buildImage } from "./image.ts";

describe.runIf(process.platform !== "win32")("the Dockerfile's steps, followed in a clean folder", () => {
  let folder: string;
  let image: Awaited<ReturnType<typeof buildImage>>;
  let container: { cwd: string; env: Record<string, string> };
  const exec = async (program: string, ...args: string[]) =>
    (await promisify(execFile)(program, args, container)).stdout;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "peril-image-"));
    image = await buildImage(folder);
    rmSync(join(folder, "build"), { recursive: true });
    // As the compose file sets them, but on loopback. A variable that .env leaves out is empty.
    const composed = { PERIL_PUBLIC_URL: "https://dice.example.org", PERIL_CONTACT: "", DATABASE_URL: "" };
    const env = { ...image.env, ...composed, PERIL_HOST: "127.0.0.1", PORT: String(await freePort()) };
    container = { cwd: image.workdir, env };
  }, 400_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function up() {
    const [program, ...args] = JSON.parse(image.declared.CMD);
    const server = spawn(program, args, { ...container, stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(server, "close");
    const down = () => {
      server.kill("SIGTERM");
      return closed;
    };
    onTestFinished(async () => void (await down()));
    expect(String(await Promise.race([once(server.stdout, "data"), closed]))).toContain("is running at");
    return { url: `http://127.0.0.1:${container.env.PORT}`, down };
  }

  test("give a server that is healthy, plays a game, stops cleanly and keeps the game in its volume", async () => {
    const healthCheck: [string] = JSON.parse(/CMD (.*)/.exec(image.declared.HEALTHCHECK)[1]);
    const server = await up();
    await exec(...healthCheck);
    const assets = (await (await fetch(server.url)).text()).match(/assets\/[^"]+\.js/g);
    for (const file of [...assets, "api/kit/peril-dice-kit.zip"]) {
      expect((await fetch(`${server.url}/${file}`, { method: "HEAD" })).status, file).toBe(200);
    }
    const players = await newPlayers(server, "Ann", "Bob");
    const { code, lastGame } = await playOut(players, await startGame(players, { rules: { lives: 1 } }));
    await players[0].ok("POST", `/api/tables/${code}/leaderboard/import`, "name,wins,losses\nOld Olga,3,1");
    expect(await exec("peril-dice", "operator")).toContain("https://dice.example.org/operator#");
    await exec("peril-dice", "backup", "backup.sqlite");

    expect(await server.down()).toEqual([0, null]);
    await expect(exec(...healthCheck)).rejects.toMatchObject({ code: 1 });
    const kept = readdirSync(image.path(image.declared.VOLUME));
    expect(kept).toEqual(expect.arrayContaining(["peril.sqlite", "backup.sqlite"]));
    expect((await new Client((await up()).url).view(code)).lastGame).toEqual(lastGame);
  });

  test("name a user who is not root, and leave out the sources and build tools", () => {
    expect(image.declared.USER).toBe("node");
    const has = (path: string) => existsSync(image.path(`/app/${path}`));
    expect(["src", "node_modules/vite", "node_modules/fastify"].filter(has)).toEqual(["node_modules/fastify"]);
  });
});
