import { expect, test } from "vitest";
import { readLeaderboard } from "./read.ts";

async function read(text: string) {
  const rows = await readLeaderboard(Buffer.from(text));
  return "code" in rows ? rows.message : rows.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
}

const PREFIXES = [
  "[12:34] Peril Dice: ",
  "[12:34]  Club table: ",
  "[12:34:56] Table 2: ",
  "[1:05 PM] Table: ",
  "[1:05:09\u202fp.m.] Table: ",
  "[2026/12/25 12:34]  Ann Lee (ann.lee): ",
  "[2026-12-25 01:05:09 AM] Table: ",
  "[25.12.2026, 12:34] Table: ",
  "[12:34 SLT] Table|1,2,3: ",
  "[午後 1:05] テーブルの叫び：",
  "[12:34] Table whispers: ",
  "[12:34] Table shouts: ",
  "[12:34] Table: shouts: ",
  "[12:34] Table chuchote : ",
  "[12:34] ",
  "12:34 Table: ",
  "2026/12/25 12:34:56 Table: ",
  "Peril Dice: ",
  "Peril Dice 2.8.7: ",
  "Table whispers: ",
  "Tisch ruft: ",
];

test.each(PREFIXES)("%j is no part of a name", async (prefix) => {
  for (const lines of [
    ["Ann:12:3|Ben:0:7"],
    ["12,3,Ann|0,7,Ben"],
    ["Ann:12:3|", "Ben:0:7"],
    ["Ann:12:3", "Ben:0:7"],
    ["Ann: 12: 3|Ben: 0: 7"],
    ["Name,Wins,Losses", "Ann,12,3", "Ben,0,7"],
  ]) {
    expect(await read(lines.map((line) => prefix + line).join("\r\n")), lines[0]).toEqual(["Ann 12-3", "Ben 0-7"]);
  }
});

test.each(["[VIP] Ann", "[VIP] Dr: Who", "Dr: Who", "[12] Ann", "[1:2] Ann", "12:34 Ann", "12", "Ann [12:34] Lee: Jr"])(
  "the name %j stays whole",
  async (name) => {
    expect(await read(`${name}:12:30|Ben:0:7`)).toEqual([`${name} 12-30`, "Ben 0-7"]);
    expect(await read(`[12:34] Peril Dice: ${name}:12:30`)).toEqual([`${name} 12-30`]);
  },
);

test("only the start of a line, and nothing in a plain CSV file, is taken for chat", async () => {
  expect(await read("Ben:0:7|[12:34] Al: Jr:1:2")).toEqual(["Ben 0-7", "[12:34] Al: Jr 1-2"]);
  expect(await read("Name,Wins,Losses\n[12:34] Al: Jr,1,2")).toEqual(["[12:34] Al: Jr 1-2"]);
});

test("in a line with no speaker, a later name's colon costs no entry", async () => {
  expect(await read("[12:34] Al:1:2|Dr: Who:3:4")).toEqual(["Al 1-2", "Dr: Who 3-4"]);
});

test("talk around a list is passed over, and so is a first line copied without its time", async () => {
  const talk = ["[12:34] Cy: well, then, thanks", "[12:34] Table: Leaderboard follows", "[12:35] Cy is online."];
  expect(await read([...talk, "[12:35] Table: Ann:12:3|Ben:0:7", ...talk].join("\n"))).toEqual(["Ann 12-3", "Ben 0-7"]);
  expect(await read("Ann:12:3\n[12:35] Table: Ben:0:7")).toEqual(["Ann 12-3", "Ben 0-7"]);
});

test.each([
  ["[12:34] Table: Ann:12:3\n[12:34] Table: Ben:x:7", "Line 2, entry 1: The wins of “Ben” are “x”"],
  ["[12:34] Table: Ann:12:3|Ben:0", "Line 1, entry 2: “Ben:0” is neither"],
  ["[12:34] Table: Ann:12:3\n[12:34] Table: Ben:0", "Line 2, entry 1: “Ben:0” is neither"],
])("a faulty entry in %j is refused, not taken for talk", async (text, cause) => {
  expect(await read(text)).toContain(cause);
});
