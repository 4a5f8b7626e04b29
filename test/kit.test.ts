import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/scratch.ts";
import { runCli } from "./support/server-process.ts";
import { ownServer } from "./support/shared-server.ts";

const PUBLIC_URL = ["--public-url", "https://example.org/dice"];
const FILES = [
  "README.txt",
  "atlas.png",
  "config.txt",
  "dice.png",
  "floater.lsl",
  "furniture.png",
  "layout.lsl",
  "lettering.png",
  "old-leaderboard.lsl",
  "peril-dice.iar",
  "peril-dice.oar",
  "rezzer.lsl",
  "table.lsl",
];

test("the command and the server give the same kit", async () => {
  const folder = join(scratchFolder(), "new", "kit");
  expect(runCli(["inworld", folder, ...PUBLIC_URL]).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(FILES);
  expect(readFileSync(join(folder, "table.lsl"), "utf8")).toContain('"https://example.org/dice/"');

  const server = await ownServer(PUBLIC_URL);
  const download = async (path) => Buffer.from(await (await fetch(new URL(path, server.url))).arrayBuffer());
  const zipped = unzipSync(await download("/dice/api/kit/peril-dice-kit.zip"));
  expect(Object.keys(zipped).sort()).toEqual(FILES);
  for (const file of FILES) {
    const written = readFileSync(join(folder, file));
    expect(written.equals(zipped[file]), file).toBe(true);
    expect(written.equals(await download(`/dice/api/kit/${file}`)), file).toBe(true);
  }
  expect(JSON.parse(String(await download("/dice/api/kit"))).allowingLine).toBeNull();
});

test("with no public address, the kit is for the address that was asked", async () => {
  const server = await ownServer([]);
  const ask = (path) => fetch(new URL(path, server.url));
  const { allowingLine, texts } = await (await ask("/api/kit")).json();
  expect(texts["table.lsl"]).toContain(`"http://127.0.0.1:${server.port}/"`);
  expect(allowingLine).toBe(`OutboundDisallowForUserScriptsExcept = 127.0.0.1:${server.port}`);
  expect(texts["README.txt"]).toContain(allowingLine);
  expect((await ask("/api/kit/package.json")).status).toBe(404);
});

test("a missing address or a bad folder gets one line", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect(runCli(["inworld", scratchFolder()])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*--public-url.*\n$/),
  });
  expect(runCli(["inworld", file, ...PUBLIC_URL])).toMatchObject({
    status: 1,
    stderr: `error: cannot write the kit in ${file}: it is a file, not a folder\n`,
  });
});
