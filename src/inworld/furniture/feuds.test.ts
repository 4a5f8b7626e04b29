import { expect, test } from "vitest";
import { crowdOf, HOST, lobbyOf, type TestTable } from "../../../test/support/game.ts";
import { displayStateOf, Wall } from "../../../test/support/wall.ts";
import { playerTouchedAt } from "./index.ts";
import { PARTS } from "./parts.ts";

const people = ["Ann", "Bob", "Cy", "Maximiliana"].map((name) => ({ id: name.toLowerCase(), name }));

/** The first is in peril. */
function game(players = people) {
  return lobbyOf(players, { rules: { mode: "vendetta", lives: 1, picking: "together" } }).start(players[0].id);
}

const wallOf = (table: TestTable) => new Wall(displayStateOf(table));
const rowsOf = (table: TestTable, columns: number[][]) =>
  wallOf(table)
    .text(columns.flat(), 10)
    .slice(0, 4)
    .map((row) => row.trim().replace(/ +/g, " "));
const scoreboard = (table: TestTable) => rowsOf(table, PARTS.scoreboard.names);
const feuds = (table: TestTable) => rowsOf(table, PARTS.leaderboard.columns);

test("the scoreboard has each player's risk, unless the odds are hidden", () => {
  const table = game();
  expect(scoreboard(table)[0]).toBe("ANN 1.0");
  table.give("ann", "bob", [1, 2]);
  expect(table.view.die).toBe(12);
  expect(scoreboard(table)).toEqual(["ANN .83", "BOB .17", "CY .00", "MAXIMIL… .00"]);
  expect(scoreboard(table.send(HOST, { type: "hide_odds", hidden: true }))).toEqual([
    "ANN",
    "BOB",
    "CY",
    "MAXIMILIANA",
  ]);
});

test("the leaderboard makes way for who aims at whom and whom the ghosts haunt, until the game ends", () => {
  const table = game().give("ann", "maximiliana", [1, 2]).give("bob", "ann", [3, 4]);
  expect(feuds(table)).toEqual(["AIMS AT MAXIMILIA…", "AIMS AT ANN", "YET TO GIVE", "YET TO GIVE"]);
  table.give("cy", "ann").give("maximiliana", "ann").roll(3);
  expect(feuds(table)[0]).toBe("A GHOST");
  expect(feuds(table.haunt("ann", "cy"))[0]).toBe("HAUNTS CY");
  table.send("bob", { type: "leave" });
  expect(feuds(table)).toEqual(["A GHOST", "", "IN THE DUEL", "IN THE DUEL"]);
  table.send("cy", { type: "leave" });
  expect(wallOf(table).text(PARTS.leaderboard.columns.flat(), 10).join()).toContain("NO GAMES YET");
});

test("the number board shows who holds what, and nothing on it looks free to pick", () => {
  const tiles = wallOf(game().give("ann", "cy", [2, 3])).pictures(PARTS.numbers.columns, 5);
  expect(tiles.slice(0, 4).map(({ holder }) => holder)).toEqual(["danger", 2, 2, "danger"]);
});

test("wherever a viewer sees a row of the scoreboard, a touch names that row's player", () => {
  const table = game(crowdOf(10));
  const { view } = table;
  const { portraits, lives, names, badges } = PARTS.scoreboard;
  const rows = wallOf(table).rows([portraits, lives, names, badges].flat(2), 10);
  const named = rows.map((row) => [...new Set(row.map(({ part, face }) => playerTouchedAt(part, face, view)))]);
  expect(named).toEqual(view.players.map(({ id }) => [id]));
  expect(playerTouchedAt(names[0][0], -1, view)).toBeUndefined();
});
