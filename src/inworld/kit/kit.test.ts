import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { imageSize } from "image-size";
import { parseTar } from "nanotar";
import { describe, expect, test } from "vitest";
import { readConfig } from "../config.ts";
import { ATLAS_SIZE } from "../displays/atlas.ts";
import { CHAIR_PARTS, PART_COUNT, TEXTURE_NAMES } from "../furniture/index.ts";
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

test("the notecard changes nothing until a line is uncommented, and each example is then accepted", () => {
  const lines = String(kit.get("config.txt")).split("\n");
  const read = (texts) => readConfig(texts.map((text, number) => ({ number, text })));
  expect(read(lines)).toEqual(read([]));
  // The script keeps the address to itself.
  const examples = lines.flatMap((line) => all(line, /^# ((?!server)\w+=.*)/g));
  expect(read(examples)).toMatchObject({ problems: [], hosts: ["ann.smith", "bob"], placements: { scoreboard: {} } });
});

test("both forms of the atlas are as large as its cells assume", () => {
  for (const image of [kit.get("atlas.png"), readFileSync("assets/atlas.j2c")]) {
    expect(imageSize(image)).toMatchObject({ width: ATLAS_SIZE, height: ATLAS_SIZE });
  }
});

describe.each(["peril-dice.oar", "peril-dice.iar"])("%s", (file) => {
  const entries = entriesOf(kit.get(file));
  const assetAt = (key) => entries.find(({ name }) => name.startsWith(`assets/${key}_`));
  const table = entries.find(({ text }) => text.includes("<Name>peril:1</Name>")).text;
  const keyIn = (object, name) => new RegExp(`<Name>${name}</Name>.*?<AssetID><UUID>([^<]+)`).exec(object)[1];

  test("holds a root and every part, of which the chairs are sat on by a click", () => {
    const prims = all(table, /<SceneObjectPart>(.*?)<\/SceneObjectPart>/g);
    const namesOf = (some) => some.map((prim) => all(prim, /<Name>([^<]+)/g)[0]);
    const parts = Array.from({ length: PART_COUNT }, (_, index) => `peril:${index + 1}`);
    expect(entries[0].name).toBe("archive.xml");
    expect(namesOf(prims)).toEqual(["Peril Dice", ...parts]);
    expect(prims.length).toBeLessThanOrEqual(74);
    expect(namesOf(prims.filter((prim) => prim.includes("<ClickAction>1<"))).sort()).toEqual(
      CHAIR_PARTS.map((part) => `peril:${part}`).sort(),
    );
  });

  test("holds exactly the assets that it refers to", () => {
    const referred = entries.flatMap(({ text }) => all(text, /<AssetID>(?:<UUID>)?([^<]+)/g));
    const held = entries.flatMap(({ name }) => all(name, /^assets\/([^_]+)/g));
    expect(held.sort()).toEqual(referred.sort());
  });

  test("has the kit's scripts and notecard, and the floater", () => {
    const floater = assetAt(keyIn(table, "Peril Floater")).text;
    for (const script of ["table", "layout", "rezzer"]) {
      expect(assetAt(keyIn(table, script)).text).toBe(String(kit.get(`${script}.lsl`)));
    }
    expect(assetAt(keyIn(floater, "floater")).text).toBe(String(kit.get("floater.lsl")));
    expect(assetAt(keyIn(table, "config")).text).toContain(String(kit.get("config.txt")));
  });

  test.each(TEXTURE_NAMES)("has the texture %s under that name, as large as the PNG for Second Life", (name) => {
    const { width, height } = imageSize(kit.get(`${name}.png`));
    expect(imageSize(assetAt(keyIn(table, name)).data)).toMatchObject({ width, height });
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
