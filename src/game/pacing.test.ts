import { describe, expect, test } from "vitest";
import { gameOf } from "../../test/support/game.ts";

const CLASSIC = { rules: { pace: "classic" } };
const TITLE = { kind: "title", until: null };

describe.each([
  { pace: "classic", reveal: 2000, status: 8000, botPause: 1000 },
  { pace: "brisk", reveal: 1500, status: 3000, botPause: 300 },
])("at $pace pace", ({ pace, reveal, status, botPause }) => {
  const setting = { rules: { pace } };

  test("picking goes on while Peril Selected shows, but rolling opens only when it ends", () => {
    const table = gameOf({ ann: 3, bob: 3 }, setting).pickAll();
    expect(table.view.status).toEqual({ kind: "peril_selected", until: status });
    expect(table.wait(status - 1).attempt("ann", { type: "roll" }).code).toBe("too_early");
    expect(table.wait(1).view.status).toEqual(TITLE);
    expect(table.roll(1).view.phase).toBe("reveal");
  });

  test("an eliminated player shows 0 hearts through the reveal, and then picking opens", () => {
    const table = gameOf({ ann: 1, bob: 3, cy: 3 }, setting)
      .wait(status)
      .hit()
      .wait(reveal - 1);
    expect(table.view).toMatchObject({ phase: "reveal", waitingFor: [], players: [{ lives: 0 }, {}, {}] });
    expect(table.attempt("bob", { type: "pick", numbers: [1] }).code).toBe("too_early");
    expect(table.wait(1).view).toMatchObject({ phase: "picking", waitingFor: ["bob"] });
  });

  test("a status runs from its roll", () => {
    const table = gameOf({ ann: 3, bob: 3 }, setting)
      .wait(20_000)
      .hit()
      .wait(status - 1);
    expect(table.view.status).toEqual({ kind: "direct_hit", until: 20_000 + status });
    expect(table.wait(1).view.status).toEqual(TITLE);
  });

  test("a bot pauses before it picks, and again before it rolls", () => {
    const table = gameOf({ "bot-1": 3, ann: 3 }, setting).wait(20_000).pickAll().wait(botPause);
    expect(table.events("picked")[0]).toMatchObject({ playerId: "bot-1", at: botPause });
    expect(table.events("rolled")).toMatchObject([{ playerId: "bot-1", at: 20_000 + botPause }]);
  });

  test("a bot waits for the status like anyone else", () => {
    const table = gameOf({ "bot-1": 3, "bot-2": 3 }, setting).wait(status);
    expect(table.events("rolled")).toMatchObject([{ at: status }]);
  });
});

test("at instant pace there is no reveal, status or pause", () => {
  expect(gameOf({ ann: 3, bob: 3 }).hit().view).toMatchObject({ phase: "picking", round: 2, status: TITLE });
  expect(gameOf({ "bot-1": 3, "bot-2": 3 }).wait(0).view).toMatchObject({ phase: "lobby", game: 2, now: 0 });
});

test.each([
  ["plot_twist", { ann: 3, bob: 3 }, 2],
  ["direct_hit", { ann: 3, bob: 3 }, 1],
  ["no_shield", { ann: 3, bob: 3 }, 6],
  ["elimination", { ann: 1, bob: 3, cy: 3 }, 1],
  ["victory", { ann: 1, bob: 3 }, 1],
])("a roll yields only its weightiest status: %s", (kind, lives, face) => {
  expect(gameOf(lives, CLASSIC).wait(8000).pickAll().roll(face).view.status).toEqual({ kind, until: 16_000 });
});

test("a departure yields no status and cuts none short", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3, dee: 3 }, CLASSIC).wait(1000).leave("ann");
  expect(table.view.status).toEqual({ kind: "peril_selected", until: 8000 });
  expect(table.wait(7000).leave("bob").view.status).toEqual(TITLE);
});

test("once every human is out, the bots finish a classic game briskly", () => {
  const table = gameOf({ ann: 3, "bot-1": 3, "bot-2": 3 }, CLASSIC).wait(8000).leave("ann").wait(900);
  expect(table.events("picked").map(({ at }) => at)).toEqual([8300, 8600]);
  expect(table.view.status.until).toBe(11_900);
  expect(table.finish().view.rules.pace).toBe("classic");
});
