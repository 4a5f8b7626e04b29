import { expect, test } from "vitest";
import { readLeaderboard } from "./read.ts";

const read = (text: string, chosen = {}) => readLeaderboard(Buffer.from(text), chosen);
const ANN = [{ name: "Ann", wins: 12, losses: 3 }];

test.each([
  ["Gamer,Wins,Losses\nAnn,12,3", { name: "Gamer" }, ["Gamer", "Wins", "Losses"]],
  [",Wins,Losses\nAnn,12,3", { name: "" }, ["", "Wins", "Losses"]],
  ["Name\tUp\tLosses\nAnn\t12\t3", { wins: "Up" }, ["Name", "Up", "Losses"]],
  ['Name|Wins|"Times\nout"\nAnn|12|3', { losses: "Times out" }, ["Name", "Wins", "Times out"]],
  ["Round 2: club, city, 2019\n\nWer ;S;N\nAnn;12;3", { name: "Wer", wins: "S", losses: "N" }, ["Wer", "S", "N"]],
  ["勝,負,名前\n12,3,Ann", { name: "名前", wins: "勝", losses: "負" }, ["勝", "負", "名前"]],
  ["Gamer,2019,Losses\nAnn,12,3", { name: "Gamer", wins: "2019" }, ["Gamer", "2019", "Losses"]],
  ['[{"gamer":"Ann","wins":12,"out":3}]', { name: "gamer", losses: "out" }, ["gamer", "wins", "out"]],
])("%j is refused with its headings until each unknown column is chosen", async (file, wanted, headings) => {
  const chosen = {};
  for (const [column, heading] of Object.entries(wanted)) {
    expect(await read(file, chosen)).toMatchObject({ reason: "column_missing", params: { column, headings } });
    chosen[column] = heading;
  }
  expect(await read(file, chosen)).toEqual(ANN);
});

test("the message names the headings, and the one that was wanted", async () => {
  expect(await read("Gamer,Wins,Losses\nAnn,12,3", { name: "Who" })).toMatchObject({
    message:
      "Line 1: The header has no column called “Who”. Its headings are “Gamer”, “Wins”, “Losses”. Choose the one that holds the names.",
  });
});

test("a choice, in any letter case, comes before a known heading", async () => {
  expect(await read("Name,Alias,Wins,Losses\nX,Ann,12,3", { name: "ALIAS" })).toEqual(ANN);
  expect(await read("id,Wins,Losses\nAnn,12,3", { name: "id" })).toEqual(ANN);
});

test.each([
  ["A,B,C\nAnn,12,3", { name: "A", wins: "B", losses: "B" }, "column_chosen_twice"],
  ["A,A,Wins,Losses\nAnn,Al,12,3", { name: "A" }, "column_repeated"],
])("an unclear choice in %j is refused", async (file, chosen, reason) => {
  expect(await read(file, chosen)).toMatchObject({ reason });
});
