import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crowdOf, lobbyOf, type TestTable } from "../../../test/support/game.ts";
import { displayStateOf, SETUP, Wall } from "../../../test/support/wall.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { paintOrders, shapeOrders, touchedAt } from "./index.ts";
import { PARTS } from "./parts.ts";

const ann = { id: "ann", name: "Ann" };
const bob = { id: "bob", name: "Bob" };
const cy = { id: "cy", name: "Cy" };
const long = { id: "max", name: "Maximiliana Wolkenstein-Rodeneg" };

function wallOf(table: TestTable, changes: Partial<DisplayState> = {}) {
  return new Wall(displayStateOf(table, changes));
}

/** Ann is in peril, and the opening status has ended. */
function gameWith(people = [ann, bob], rules = {}) {
  return lobbyOf(people, { rules: { pace: "classic", ...rules } })
    .start(people[0].id)
    .wait(8000);
}

/** Ann holds 1, Bob holds 2, and Ann must roll. */
function rolling() {
  return gameWith().pick("ann", [1]).pick("bob", [2]);
}

function userNames(names: Record<string, string | null>) {
  return new Map(Object.entries(names).map(([id, userName]) => [id, { key: id, userName, wantsDialogs: false }]));
}

describe("the scoreboard", () => {
  const { names, lives, badges, portraits } = PARTS.scoreboard;
  const namesOn = (wall: Wall) => wall.text(names.flat(), 10).map((name) => name.trimEnd());

  test.each([
    ["Zoë Ångström", "zoe.a", "ZOE ANGSTROM"],
    ["Łukasz Strauß", "luk", "LUKASZ STRA…"],
    ["★ DJ Vex ★", "vex.nightfire", "DJ VEX"],
    ["𝓐𝓷𝓷 O’Neill", "ann", "ANN O'NEILL"],
    ["さくら", "sakura.mori", "SAKURA.MORI"],
    ["Дмитрий 7", "dmitri77.resident", "DMITRI77"],
    ["♥♥♥", "hearts", "HEARTS"],
    ["さくら", null, "PLAYER K3"],
  ])("spells %s, whose username is %s, as %s", (name, userName, spelt) => {
    const wall = wallOf(lobbyOf([{ id: "pk3", name }]), { avatars: userNames({ pk3: userName }) });
    expect(namesOn(wall).slice(0, 2)).toEqual([spelt, "EMPTY SEAT"]);
  });

  test("keeps apart names that are alike once spelt or cut", () => {
    const people = ["Zoë", "ZOE", "Maximiliana the First", "Maximiliana the Second"];
    const wall = wallOf(lobbyOf(people.map((name, index) => ({ id: `pk${index}`, name }))));
    expect(namesOn(wall).slice(0, 4)).toEqual(["ZOE #K0", "ZOE #K1", "MAXIMIL… #K2", "MAXIMIL… #K3"]);
  });

  test("keeps apart a name that imitates a namesake's tag", () => {
    const wall = wallOf(lobbyOf(["Zoe", "Zoe", "Zoe #K0"].map((name, index) => ({ id: `pk${index}`, name }))));
    expect(new Set(namesOn(wall).slice(0, 3)).size).toBe(3);
  });

  test("keeps apart namesakes whose ids end alike but for case", () => {
    const wall = wallOf(lobbyOf(["aak3", "bbK3"].map((id) => ({ id, name: "Zoe" }))));
    expect(namesOn(wall).slice(0, 2)).toEqual(["ZOE #AK3", "ZOE #BK3"]);
  });

  test("letters each name in its seat's colour on the page", () => {
    const onPage = readFileSync("src/web/art/art.css", "utf8").match(/(?<=--seat: #)\w+/g);
    const rows = wallOf(lobbyOf(crowdOf(10))).rows(names[0], 10);
    expect(rows.map(([first]) => first.tint)).toEqual(onPage);
  });

  test("shows each seat's mark and hearts", () => {
    expect(wallOf(rolling().roll(1)).pictures(lives, 10).slice(0, 3)).toEqual([
      { kind: "lives", seat: 0, lives: 2, most: 3 },
      { kind: "lives", seat: 1, lives: 3, most: 3 },
      { kind: "surface", surface: "black" },
    ]);
  });

  test("shows a profile picture, or else a drawn portrait", () => {
    const key = "11111111-2222-3333-4444-555555555555";
    const state = displayStateOf(lobbyOf([ann, bob]));
    state.view.players[1].picture = `sl-${key}`;
    const rows = new Wall(state).rows(portraits, 10);
    expect(rows.slice(0, 2).map(([{ texture }]) => texture)).toEqual(["atlas", key]);
  });

  test.each([
    ["a lobby", () => lobbyOf([ann, bob, cy]).ready("bob"), [], ["starts", "ready", "not_ready"]],
    ["picks in turn", () => gameWith(), [], ["peril_picking", undefined]],
    ["the second pick", () => gameWith().pick("ann", [1]), [], ["peril", "picking"]],
    ["a roll", rolling, [], ["peril_rolling", undefined]],
    ["absences", rolling, ["ann", "bob"], ["peril_absent", "absent"]],
    ["a victory", () => gameWith().leave("ann"), [], ["out", "winner"]],
  ])("says in words how everyone stands in %s", (_, table, absent, expected) => {
    const wall = wallOf(table(), { outOfRegion: new Set(absent) });
    const shown = wall.pictures(badges, 10).map((picture) => (picture.kind === "badge" ? picture.badge : undefined));
    expect(shown.slice(0, expected.length)).toEqual(expected);
  });
});

describe("the leaderboard", () => {
  const rowsOn = (changes: Partial<DisplayState>) =>
    wallOf(lobbyOf([]), changes).text(PARTS.leaderboard.columns.flat(), 10);
  const leaders = Array.from({ length: 12 }, (_, index) => ({
    playerId: `p${index}`,
    name: `Player ${"ABCDEFGHIJKL"[index]}`,
    wins: 12 - index,
    losses: index,
  }));

  test("shows the top ten with wins and losses", () => {
    const rows = rowsOn({ leaders });
    expect([rows[0], rows[9]]).toEqual([" 1PLAYER A      12-0", "10PLAYER J       3-9"]);
  });

  test("turns to the next ten, and then back to the first", () => {
    expect(rowsOn({ leaders, leaderboardPage: 1 }).slice(0, 3)).toEqual([
      "11PLAYER K      2-10",
      "12PLAYER L      1-11",
      " ".repeat(20),
    ]);
    expect(rowsOn({ leaders, leaderboardPage: 2 })).toEqual(rowsOn({ leaders }));
  });

  test("cuts names and rounds counts down, so that neither overflows", () => {
    const rows = rowsOn({
      leaders: [
        { playerId: "a", name: long.name, wins: 2_500_000_000, losses: 999_999 },
        { playerId: "b", name: "Bob", wins: 9999, losses: 10_000 },
      ],
    });
    expect(rows.slice(0, 2)).toEqual([" 1MAXIMIL… 999M-999K", " 2BOB      9999-10K "]);
  });

  test("says so when it is empty", () => {
    expect(rowsOn({ leaderboardPage: 3 }).join("").trim()).toBe("NO GAMES YET");
  });
});

describe("the waiting line", () => {
  const together = { picking: "together" };
  const bots = () => lobbyOf([]).send("host", { type: "add_bot" }).send("host", { type: "add_bot" });

  test.each<[string, () => TestTable, string[]?]>([
    ["TAKE A SEAT TO PLAY", () => lobbyOf([])],
    ["WAITING FOR ANOTHER PLAYER", () => lobbyOf([ann])],
    ["WAITING FOR BOB & CY TO BE READY", () => lobbyOf([ann, bob, cy])],
    ["WAITING FOR 2 PLAYERS TO BE READY", () => lobbyOf([ann, bob, long])],
    ["WAITING FOR ANN TO START", () => lobbyOf([ann, bob]).ready("bob")],
    ["WAITING FOR A HOST TO START", bots],
    ["BOB HAS LEFT THE REGION", () => lobbyOf([ann, bob]), ["bob"]],
    ["WAITING FOR ANN: PICK A NUMBER", () => gameWith()],
    ["WAITING FOR MAXIMILIANA…: PICK 3 NUMBERS", () => gameWith([long, bob], { lives: 1 })],
    ["WAITING FOR 3 PLAYERS: PICK A NUMBER", () => gameWith([ann, bob, cy], together)],
    ["ANN MUST PICK BUT LEFT THE REGION", () => gameWith(), ["ann"]],
    ["WAITING FOR ANN TO ROLL", rolling, ["bob"]],
    ["ANN MUST ROLL BUT LEFT THE REGION", rolling, ["ann"]],
    ["ANN ROLLED 2", () => rolling().roll(2)],
    ["BOB ROLLS IN A MOMENT", () => rolling().roll(2).wait(2000).pick("bob", [1]).pick("ann", [2])],
    ["LOCKED: WAITING FOR A HOST", () => rolling().lock()],
    ["BOB WINS!", () => gameWith().leave("ann")],
  ])("reads %s", (line, table, absent = []) => {
    const [shown] = wallOf(table(), { outOfRegion: new Set(absent) }).text(PARTS.waiting.strips);
    expect(shown.trim()).toBe(line);
  });
});

describe("the die and the status", () => {
  const dieOn = (table: TestTable) => wallOf(table).pictures([PARTS.die]);

  test.each([
    [2, 6],
    [4, 12],
    [6, 20],
    [10, 30],
  ])("%i players see a d%i, and then its number", (count, sides) => {
    const table = gameWith(crowdOf(count).map((id) => ({ id, name: id }))).pickAll();
    expect(dieOn(table)).toEqual([{ kind: "die", sides, value: null }]);
    expect(dieOn(table.roll(sides))).toEqual([{ kind: "die", sides, value: sides }]);
  });

  test("a roll that puts someone out stays on its own die until its status ends", () => {
    const table = gameWith([ann, bob, cy], { lives: 1 }).pickAll().roll(12).wait(2000);
    expect(dieOn(table)).toEqual([{ kind: "die", sides: 12, value: 12 }]);
    expect(dieOn(table.wait(6000))).toEqual([{ kind: "die", sides: 6, value: null }]);
  });

  test("the status shows the outcome, or the lock", () => {
    const table = rolling().roll(2);
    expect(wallOf(table).pictures([PARTS.status])).toContainEqual({ kind: "status", status: "plot_twist" });
    expect(wallOf(table.lock()).pictures([PARTS.status])).toContainEqual({ kind: "status", status: "locked" });
  });
});

describe("the number board", () => {
  const tilesOn = (table: TestTable) => wallOf(table).rows(PARTS.numbers.columns, 5).flat();
  const holdersOn = (table: TestTable) =>
    tilesOn(table).flatMap(({ picture }) => (picture.kind === "number" ? [picture.holder] : []));

  test("shows the die's numbers and who holds them", () => {
    const table = gameWith().pick("ann", [4]);
    expect(holdersOn(table)).toEqual(["free", "free", "free", 0, "free", "free"]);
    expect(holdersOn(table.pick("bob", [1]))).toEqual([1, "danger", "danger", 0, "danger", "danger"]);
  });

  test.each([
    [2, 1],
    [5, "rolled"],
  ])("leaves only the rolled %i undimmed", (number, holder) => {
    const lit = tilesOn(rolling().roll(number)).filter(
      ({ tint, picture }) => tint === "ffffff" && picture.kind === "number",
    );
    expect(lit.map(({ picture }) => picture)).toEqual([{ kind: "number", number, holder }]);
  });

  test("tells the script the number that each face shows, from 1 to 30 in reading order", () => {
    const table = lobbyOf(crowdOf(10)).start();
    const tiles = tilesOn(table);
    expect(tiles.map(({ picture }) => picture)).toMatchObject(tiles.map((_, index) => ({ number: index + 1 })));
    const cells = tiles.map(({ part, face }, index) => `${part}.${face}=${index + 1}`);
    expect(cells).toHaveLength(30);
    expect(shapeOrders(SETUP)).toContain(`cells|${cells.join("|")}`);
    expect(new Set(tiles.map(({ part, face }) => touchedAt(part, face, table.view)))).toEqual(new Set(["number"]));
  });

  test.each<[string, () => TestTable, string[]]>([
    ["nobody is ready", () => lobbyOf([ann, bob]), ["ready", "menu"]],
    ["the game can start", () => lobbyOf([ann, bob]).ready("bob"), ["ready", "start", "menu"]],
    ["picks are due", () => gameWith(), ["pick_for_me", "menu"]],
    ["the roll is due", rolling, ["roll", "menu"]],
    ["the table is locked", () => gameWith().lock(), ["menu"]],
  ])("lights only the buttons of use when %s", (_, table, lit) => {
    const [faces] = wallOf(table()).rows([PARTS.numbers.buttons]);
    const shown = new Set(faces.filter(({ tint }) => tint === "ffffff").map(({ picture }) => picture));
    expect([...shown]).toEqual(lit.map((button) => ({ kind: "button", button })));
  });

  test.each([
    [["ready", "ready", "start", "start", "menu"], () => lobbyOf([ann, bob])],
    [["pick_for_me", "pick_for_me", "roll", "roll", "menu"], rolling],
  ])("has the buttons %s, which do what they say", (buttons, tableOf) => {
    const table = tableOf();
    const [faces] = wallOf(table).rows([PARTS.numbers.buttons]);
    expect(faces.map(({ picture }) => picture)).toEqual(buttons.map((button) => ({ kind: "button", button })));
    expect(faces.map(({ part, face }) => touchedAt(part, face, table.view))).toEqual(buttons);
  });
});

test("a touch anywhere on the leaderboard turns its page, and one on a chair is no control", () => {
  const table = lobbyOf([]);
  const { frame } = PARTS.leaderboard;
  const faces = wallOf(table)
    .rows([frame, ...PARTS.leaderboard.columns.flat()], 20)
    .flat();
  expect(new Set(faces.map(({ part, face }) => touchedAt(part, face, table.view)))).toEqual(new Set(["leaderboard"]));
  expect(touchedAt(PARTS.chairs[0], 1, table.view)).toBeUndefined();
});

test("any names, all through a game, paint the same parts in the same order with short orders", () => {
  const partsOf = (orders: string[]) => orders.map((order) => order.split("|")[1]);
  const parts = partsOf(paintOrders(displayStateOf(lobbyOf([])), SETUP.textures));
  const anyNames = fc.array(fc.string({ unit: "binary", minLength: 1, maxLength: 31 }), { minLength: 10 });
  fc.assert(
    fc.property(anyNames, fc.integer({ min: 2, max: 10 }), (names, count) => {
      const table = lobbyOf(crowdOf(count), { rules: { lives: 1, pace: "classic", picking: "together" } }).start();
      const leaders = names.map((name, index) => ({ playerId: `l${index}`, name, wins: 7 ** index, losses: index }));
      while (table.state.phase !== "lobby") {
        const state = displayStateOf(table, { leaders });
        state.view.players = state.view.players.map((player, seat) => ({ ...player, name: names[seat] }));
        const orders = paintOrders(state, SETUP.textures);
        expect(partsOf(orders)).toEqual(parts);
        expect(Math.max(...orders.map(({ length }) => length))).toBeLessThan(400);
        table.playOn();
      }
    }),
    { numRuns: 5 },
  );
});
