import { expect, test } from "vitest";
import { readLeaderboard } from "./read.ts";

type Row = [name: string, wins: number, losses: number];

const ROWS: Row[] = [
  ["Lee, Al: Jr|x", 12, 3],
  ['Zoë "Z" 😀', 0, 7],
  ["Ann", 1, 1],
  ["Ann", 1, 1],
];

/** What lsl/old-leaderboard.lsl says. */
function run(rows: Row[], stamp = "1a2b-00c0de") {
  const of = `of ${rows.length} (${stamp})`;
  return [
    `Peril Dice records 1 to ${rows.length} ${of} follow.`,
    ...rows.map(([name, w, l], at) => `Peril Dice record ${at + 1} ${of} wins=${w} losses=${l} name="${name}"`),
    "Done.",
  ];
}

async function read(lines: string[]) {
  const rows = await readLeaderboard(Buffer.from(lines.join("\r\n")));
  return "code" in rows ? rows.message : rows.map(({ name, wins, losses }) => [name, wins, losses]);
}

test.each([
  "",
  "Peril Dice: ",
  "[12:34] Table: v2.8: ",
  "[12:34:56]  Table: ",
  "[2026/12/25 12:34] Table|1,2,3: ",
  "[1:05 PM] Table: ",
])("reads chat whose lines start with %j", async (before) => {
  const lines = run(ROWS).flatMap((line) => [before + line, "[12:34] Ben: name,wins,losses", "Cy:1:2|Di:3:4"]);
  expect(await read(lines)).toEqual(ROWS);
});

test("two runs count once, and fill each other's gaps", async () => {
  expect(await read([...run(ROWS), ...run(ROWS)])).toEqual(ROWS);
  expect(await read([...run(ROWS).slice(3), ...run(ROWS, "ffff-00c0de").slice(0, 3)])).toEqual(ROWS);
});

test("the later run counts if the leaderboard changed in between", async () => {
  expect(await read([...run([["Old", 1, 0]], "1a2b-111111"), ...run(ROWS)])).toEqual(ROWS);
});

test.each<[string[], string]>([
  [run(ROWS).toSpliced(2, 1), "missing record 2 of 4"],
  [run(ROWS).slice(2, 3), "missing records 1, 3 to 4 of 4"],
  [run(ROWS).slice(0, 1), "missing records 1 to 4 of 4"],
  [[...run(ROWS).slice(0, 4), run(ROWS).at(4)?.slice(0, -2) ?? ""], "missing record 4 of 4"],
  [[...run(ROWS, "1a2b-111111"), ...run(ROWS).slice(0, 4)], "missing record 4 of 4"],
  [[...run(ROWS, "ffff-111111"), ...run(ROWS)], "come from two tables"],
  [[...run([["Al", 1, 2]]), ...run([["Al", 9, 2]])], "Line 5: Record 1 is there twice"],
  [run([["Al", -1, 2]]), "Line 2: The wins of “Al” are “-1”"],
  [["Table: This object holds no Peril Dice 2.8 leaderboard. Try the prim or linkset that shows it."], "found none"],
])("refuses bad chat %#", async (lines, cause) => {
  expect(await read(lines)).toContain(cause);
});
