import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { imageSize } from "image-size";
import { parseTar } from "nanotar";
import { describe, expect, test } from "vitest";
import { ATLAS_SIZE } from "../displays/atlas.ts";
import { makeKit } from "./kit.ts";
import { allowingLine } from "./reach.ts";

const kit = await makeKit(new URL("https://example.org/dice/"));
const entriesOf = (archive) => parseTar(new Uint8Array(gunzipSync(archive)));
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

test("the server's address is filled in, as a literal that it cannot break out of", async () => {
  expect(String(kit.get("table.lsl"))).toContain('string SERVER = "https://example.org/dice/";');
  const odd = await makeKit(new URL('http://a"b.example/$&/'));
  expect(String(odd.get("table.lsl"))).toContain('string SERVER = "http://a\\"b.example/$&/";');
});

test("the notecard lists the layout script's defaults, and leaves the atlas for the owner", () => {
  const config = String(kit.get("config.txt"));
  expect(all(config, /^(\w+)_offset=<.+>$/gm).sort()).toEqual([
    "dice",
    "leaderboard",
    "scoreboard",
    "screen",
    "status",
  ]);
  expect(config).toMatch(/^atlas=$/m);
});

test("both forms of the atlas are as large as its cells assume", () => {
  for (const image of [kit.get("atlas.png"), readFileSync("assets/atlas.j2c")]) {
    expect(imageSize(image)).toMatchObject({ width: ATLAS_SIZE, height: ATLAS_SIZE });
  }
});

describe.each(["peril-dice.oar", "peril-dice.iar"])("%s", (file) => {
  const entries = entriesOf(kit.get(file));
  const assetAt = (key) => entries.find(({ name }) => name.startsWith(`assets/${key}_`));
  const table = entries.find(({ text }) => text.includes("<Name>peril:dice</Name>")).text;
  const keyIn = (object, name) => new RegExp(`<Name>${name}</Name>.*?<AssetID><UUID>([^<]+)`).exec(object)[1];

  test("holds a table of at most 20 prims, with each part that the layout script knows", () => {
    const parts = all(/list PARTS = \[([^\]]+)/.exec(String(kit.get("layout.lsl")))[1], /"(\w+)"/g);
    const prims = all(table, /<SceneObjectPart>.*?<Name>([^<]+)/g);
    expect(entries[0].name).toBe("archive.xml");
    expect(prims).toEqual(["Peril Dice", ...parts.map((part) => `peril:${part}`)]);
    expect(prims.length).toBeLessThanOrEqual(20);
  });

  test("holds exactly the assets that it refers to", () => {
    const referred = entries.flatMap(({ text }) => all(text, /<AssetID>(?:<UUID>)?([^<]+)/g));
    const held = entries.flatMap(({ name }) => all(name, /^assets\/([^_]+)/g));
    expect(held.sort()).toEqual(referred.sort());
  });

  test("has the kit's scripts, a phantom floater, and a notecard that names its atlas", () => {
    const floater = assetAt(keyIn(table, "Peril Floater")).text;
    expect(assetAt(keyIn(table, "table")).text).toBe(String(kit.get("table.lsl")));
    expect(assetAt(keyIn(table, "layout")).text).toBe(String(kit.get("layout.lsl")));
    expect(assetAt(keyIn(floater, "floater")).text).toBe(String(kit.get("floater.lsl")));
    expect(floater).toContain("<Flags>Phantom</Flags>");
    expect(assetAt(keyIn(table, "config")).text).toContain(`\natlas=${keyIn(table, "atlas")}\n`);
  });

  test("gives an asset a new key exactly when its content differs", async () => {
    const other = entriesOf((await makeKit(new URL("https://example.net/"))).get(file));
    const sameName = other.map(({ name }) => entries.some((entry) => entry.name === name));
    expect(sameName).toEqual(other.map(({ text }) => entries.some((entry) => entry.text === text)));
    expect(new Set(sameName).size).toBe(2);
  });
});

test.each([
  ["http://localhost:3000", "localhost:3000"],
  ["http://192.168.1.5", "192.168.1.5:80"],
  ["https://172.31.0.1", "172.31.0.1:443"],
  ["http://[::1]:3000", "[::1]:3000"],
  ["http://attic.local:81", "attic.local:81"],
  ["http://172.32.0.1", null],
  ["https://10.example.org", null],
])("OpenSimulator must be told to allow %s as %s", (address, allowed) => {
  expect(allowingLine(new URL(address))).toBe(allowed && `OutboundDisallowForUserScriptsExcept = ${allowed}`);
});
