import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "../../protocol/limits.ts";
import { checkName, cleanName } from "../../protocol/text/names.ts";
import { writeCsv } from "./csv.ts";
import { writeJson } from "./json.ts";
import { readLeaderboard } from "./read.ts";
import { MAX_ROWS } from "./row.ts";

async function read(file: string | Uint8Array) {
  const rows = await readLeaderboard(typeof file === "string" ? Buffer.from(file) : file);
  return "code" in rows ? rows.message : rows.map(({ name, wins, losses }) => [name, wins, losses]);
}

const TABS = "Name\tWins\tLosses\r\nZoë\t1200\t3\r\nBen\t0\t7\r\n";

test.each<[string, string | Uint8Array]>([
  ["commas", "name,wins,losses\nZoë,1200,3\nBen,0,7"],
  ["semicolons and a mark", "\ufeffNAME;WINS;LOSSES\r\nZoë;1.200;3\r\nBen;0;7,0\r\n"],
  ["old Mac line ends", "name,wins,losses\rZoë,1200,3\rBen,0,7\r"],
  ["UTF-16", Buffer.from(`\ufeff${TABS}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from(TABS, "utf16le")],
  ["UTF-16 big-endian", Buffer.from(`\ufeff${TABS}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(TABS, "latin1")],
  ["UTF-16 big-endian with no mark", Buffer.from(TABS, "utf16le").swap16()],
  ["a title that starts like a bitmap", `BMW Club\n${TABS}`],
  ["a sep line", "sep=^\nname^wins^losses\nZoë^1200^3\nBen^0^7"],
  ["a title and blank rows", '"Wins, losses; 2019",,\n\n,,\nPlayer,W,L\nZoë,1200,3\n,,\n\nBen,0,7\n'],
  ["other columns", 'Rank,Lost,Win %,Games won,Notes,Player name\n1,3,99,1200,"a\n""b""",Zoë\n2,7,0,0,,Ben'],
  ["spaces and quotes", 'name, wins, losses\n"Zoë", "1,200", 3.0\n Ben , 0 , 7'],
  ["other ways to write numbers", "name;wins;losses\nZoë;1\u202f200;３\nBen;0.00;7.0E+00"],
  ["a total", "name,wins,losses\nZoë,1200,3\nBen,0,7\nTotal,1200,10"],
  ["JSON", '{"rows":[{"name":"Zoë","wins":1200,"losses":3},{"Player":"Ben","W":"0","L":7}]}'],
  ["Name:Wins:Losses", "Zoë:1200:3|Ben:0:7|\n"],
  ["Wins,Losses,Name", "1200,3,Zoë|0,7,Ben"],
  ["both pipe-joined forms", "Zoë:1200:3|0,7,Ben"],
])("reads %s", async (_what, file) => {
  expect(await read(file)).toEqual([
    ["Zoë", 1200, 3],
    ["Ben", 0, 7],
  ]);
});

test.each<[string | Uint8Array, string]>([
  [Buffer.from("name,wins,losses\n\x93Al\x94 \x80,1,2", "latin1"), "“Al” €"],
  [Buffer.from("name,wins,losses\n«\xa0Zoé\xa0» JOSÉ\x92S,1,2", "latin1"), "«\xa0Zoé\xa0» JOSÉ’S"],
  ["name,wins,losses\nAl \ufffd,1,2", "Al \ufffd"],
  ["name,wins,losses\n'Tis I,1,2", "'Tis I"],
  ['name,wins,losses\nAl "Ace" Lee,1,2', 'Al "Ace" Lee'],
  ["[VIP] Lee, Al: Jr:1:2", "[VIP] Lee, Al: Jr"],
  ["1,2,Lee, Al: Jr", "Lee, Al: Jr"],
  ["1,2,Al:3:4|5,6,Ben", "Al:3:4"],
  ["3,4,Al:1:2|Ben:5:6", "3,4,Al"],
])("reads the name in %s", async (file, name) => {
  expect((await read(file))[0]).toEqual([name, 1, 2]);
});

test.each(["utf8", "latin1"] as const)("reads one accent at the very end of 1 MB of %s", async (encoding) => {
  const file = `wins,losses,name\n${"1,2,Somebody Longname Resident\n".repeat(33_000)}3,4,Zoë`;
  expect((await read(Buffer.from(file, encoding))).at(-1)).toEqual(["Zoë", 3, 4]);
});

test.each(["\ufeffAl", "Zoë", "Łukasz", "Иван", "山田", "Al 😀"])(
  "refuses damaged UTF-8 that holds %s",
  async (name) => {
    const file = Buffer.concat([Buffer.from(`${name}:1:2\nB`), Buffer.of(0xff), Buffer.from("n:3:4\n")]);
    expect(await read(file)).toBe("Line 2: A character is damaged. Save the file again as UTF-8.");
  },
);

test.each([
  ["name,wins,losses\nBen,1,-2", "count_negative", { line: 2, name: "Ben", column: "losses", value: "-2" }],
  ["Al:1:2|Ben", "entry_malformed", { line: 1, entry: 2, value: "Ben" }],
  ['{"rows":[\n7]}', "row_not_object", { line: 2, row: 1 }],
])("a program is told the reason and the place in %j", async (file, reason, params) => {
  expect(await readLeaderboard(Buffer.from(file))).toEqual({
    code: "invalid",
    reason,
    params,
    message: expect.any(String),
  });
});

const HEAD = "Club night\r\n\r\nname,wins,losses\r\n";

test.each<[string | Uint8Array, string]>([
  [`${HEAD}"Al\r\nLee",1,2\r\n\r\nBen,x,2`, "Line 7: The wins of “Ben” are “x”, which is not a whole number."],
  [`${HEAD}Ben,1,-2`, "Line 4: The losses of “Ben” are “-2”, which is negative."],
  [`${HEAD}Ben,1.5,2`, "which is not a whole number"],
  [`${HEAD}Ben,1.000,2`, "could be a decimal or 1000"],
  [`${HEAD}Ben,1000001,2`, "over the limit of 1,000,000"],
  [`${HEAD}Ben,1`, "Line 4: “Ben” has no losses"],
  [`${HEAD},1,2`, "Line 4: The name is missing"],
  [`${HEAD}${"x".repeat(65)},1,2`, "Line 4: That name is too long"],
  [`${HEAD}Ben,1,234,2`, "Line 4: It has more cells than the header"],
  [`${HEAD}Al,1,2\n\n"Ben,1,2\nCy,1,2`, "Line 6: A quotation mark"],
  [HEAD, "no records"],
  ["", "no records"],
  ["name,wins\nBen,1", "Line 1: The header has no column called “losses”"],
  ["name,wins,wins,losses\nBen,1,2,3", "two columns of wins"],
  ["Al,1,2\nBen,3,4", "Line 1: No header"],
  ["Al:1:2|Ben:x:2", "Line 1, entry 2: The wins of “Ben” are “x”"],
  ["Al:1:2|Ben", "Line 1, entry 2: “Ben” is neither"],
  ["1,2,Al:3:4", "could be Name:Wins:Losses or Wins,Losses,Name"],
  ['{"rows":[\n{"name":"A","wins":1,"losses":2},\n\n{"name":"B","wins":1}]}', "Line 4, row 2: “B” has no losses"],
  ['{"rows":[', "JSON is broken"],
  [Buffer.from("Zoë:1:2\n3,4,Zoë").subarray(0, -1), "Line 2: A character is damaged"],
  [Buffer.from("d0cf11e0a1b11ae1000000000000000000000000000000003e000300", "hex"), "save it as CSV"],
  [Buffer.from("PK\x03\x04\0\0\0\0"), "save it as CSV"],
])("names the problem in %j", async (file, cause) => {
  expect(await read(file)).toContain(cause);
});

test.each([
  ["CSV", `name,wins,losses,notes\n${"a,1,2\n".repeat(170_000)}`, "more than 40,000 rows"],
  ["a list", "a:1:2|".repeat(40_001), "more than 40,000 rows"],
  ["JSON", `[${"{},".repeat(40_000)}{}]`, "more than 40,000 rows"],
  ["chat", "Peril Dice records 1 to 999999999 of 999999999 (1a2b-00c0de) follow.", "more than 40,000 rows"],
  ["uneven CSV", `name,wins,losses,notes\n${"a,1,2\n".repeat(10_001)}`, "Line 10002: Over 10,000 rows"],
])("refuses too many rows of %s", async (_what, file, cause) => {
  expect(await read(file)).toContain(cause);
});

test("the limit on rows is more than any export of an importable size holds", () => {
  const smallest = { name: "a", wins: 0, losses: 0, id: "0123456789", board: "BCDFGH#0" };
  expect(writeCsv(Array(MAX_ROWS).fill(smallest)).length).toBeGreaterThan(MAX_IMPORT_BYTES);
});

test("a formula is exported as text", () => {
  const csv = writeCsv([{ name: "=1+1", wins: 1, losses: 2, id: "a", board: "B#0" }]);
  expect(csv).toBe(`\ufeffname,wins,losses,id,board\r\n"'=1+1",1,2,a,B#0\r\n`);
});

const PIECES = [..."\",;:|\t\n\r'=+-@{}[]\\ .0é😀", "12", "Al", "name", "wins", "losses", "sep=", '"rows":', "Total"];
const jumble = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 });

test("any file gives good rows or a cause", async () => {
  const start = fc.constantFrom("", "name,wins,losses\n", "W;L;Player\n1;2;", "Al:1:2|", "1,2,", '{"rows":[');
  const text = fc.tuple(start, jumble).map((parts) => Buffer.from(parts.join("")));
  const chatLine = fc
    .tuple(jumble, fc.nat(3), fc.integer({ min: 1, max: 2 }), fc.oneof(fc.nat(), jumble), jumble)
    .map(
      ([a, n, of, w, name]) => `${a}Peril Dice record ${n} of ${of} (1a2b-00c0de) wins=${w} losses=2 name="${name}"`,
    );
  const chat = fc.array(chatLine, { maxLength: 3 }).map((lines) => Buffer.from(lines.join("\n")));
  const isSound = async (bytes: Uint8Array) => {
    const rows = await readLeaderboard(bytes);
    if ("code" in rows) expect(rows.message).toMatch(/^Line \d+|no records|chat is missing|JSON|not a text file/);
    for (const { name, wins, losses } of "code" in rows ? [] : rows) {
      expect(checkName(name)).toBeUndefined();
      expect(`${wins} ${losses}`).toMatch(/^\d{1,7} \d{1,7}$/);
    }
  };
  await fc.assert(fc.asyncProperty(fc.oneof(text, text, chat, fc.uint8Array({ maxLength: 60 })), isSound), {
    seed: 6,
    numRuns: 4000,
  });
});

test.each([writeCsv, writeJson])("whatever %o writes comes back unchanged", async (write) => {
  const name = fc
    .oneof(jumble, fc.string({ unit: "grapheme" }))
    .map(cleanName)
    .filter((each) => !checkName(each));
  const count = fc.nat(1_000_000);
  const row = fc.record({ name, wins: count, losses: count, id: fc.constant("a1"), board: fc.constant("B#0") });
  const comesBack = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
    expect(await readLeaderboard(Buffer.from(write(rows)))).toEqual(rows);
  });
  await fc.assert(comesBack, { seed: 6, numRuns: 300 });
});
