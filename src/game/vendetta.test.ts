import { describe, expect, test } from "vitest";
import { gameOf, HOST, lobbyOf } from "../../test/support/game.ts";
import { announcer } from "../protocol/text/announcements.ts";
import { captionOf } from "../protocol/text/captions.ts";

const vendetta = (lives, rules = {}) => gameOf(lives, { rules: { mode: "vendetta", ...rules } });
const THREE = { ann: 3, bo: 3, cy: 3 };
const byId = (table, field) => Object.fromEntries(table.view.players.map((player) => [player.id, player[field]]));
const lines = (table) => table.log.map(announcer([])).flatMap((line) => line?.text ?? []);

/** Dee and Eve are ghosts, and Ann is in peril with three lives. */
function haunted(rules = {}) {
  const table = vendetta({ dee: 1, eve: 1, ...THREE }, rules);
  for (const die of [20, 12]) table.wait(8000).pickAll().roll(die);
  return table.wait(8000);
}

const giveRound = (table) => table.give("ann", "bo", [1]).give("bo", "cy", [2]).give("cy", "ann", [4]);

describe("gifts", () => {
  test("go round from the player in peril, and their targets hold them", () => {
    const table = vendetta(THREE).give("ann", "cy", [7]);
    expect(table.view.waitingFor).toEqual(["bo"]);
    table.give("bo", "cy", [2]);
    expect(table.view.waitingFor).toEqual(["cy"]);
    expect(byId(table, "picks")).toEqual({ ann: [], bo: [], cy: [2, 7] });
    expect(byId(table, "gift")).toMatchObject({ ann: { targetId: "cy", numbers: [7] }, cy: null });
    expect(table.give("cy", "ann").view).toMatchObject({ phase: "rolling", waitingFor: ["ann"] });
  });

  test("are made all at once under picking: together, and the first to name a number has it", () => {
    const table = vendetta(THREE, { picking: "together" }).give("cy", "bo", [5]);
    expect(table.view.waitingFor).toEqual(["ann", "bo"]);
    expect(table.attempt("bo", { type: "give", targetId: "ann", numbers: [5] }).code).toBe("number_taken");
  });

  test.each([
    [3, 1],
    [2, 2],
    [1, 2],
  ])("with %i lives in peril are %i numbers, which the table takes if none are named", (ann, count) => {
    const table = vendetta({ ...THREE, ann }).give("ann", "bo");
    expect([table.view.picksEach, new Set(byId(table, "picks").bo).size]).toEqual([count, count]);
  });

  test.each([
    ["ann", { type: "pick", numbers: [1] }, "classic_only"],
    ["ann", { type: "give", targetId: "ann" }, "target_is_you"],
    ["ann", { type: "give", targetId: "dee" }, "target_not_alive"],
    ["ann", { type: "give", targetId: "nobody" }, "target_not_alive"],
    ["ann", { type: "give", targetId: "bo", numbers: [] }, "wrong_count"],
    ["ann", { type: "give", targetId: "bo", numbers: [13] }, "out_of_range"],
    ["bo", { type: "give", targetId: "ann" }, "not_your_pick"],
    ["dee", { type: "give", targetId: "ann" }, "out_of_game"],
    ["ann", { type: "haunt", targetId: "bo" }, "not_a_ghost"],
    ["dee", { type: "haunt", targetId: "eve" }, "target_not_alive"],
    ["zed", { type: "haunt", targetId: "bo" }, "not_seated"],
  ])("%s may not %j: %s", (actor, command, reason) => {
    expect(haunted().attempt(actor, command).reason).toBe(reason);
  });

  test("cannot be made twice, nor in Classic", () => {
    const again = { type: "give", targetId: "cy" };
    expect(vendetta(THREE).give("ann", "bo").attempt("ann", again).reason).toBe("already_picked");
    for (const type of ["give", "haunt"]) {
      expect(gameOf(THREE).attempt("ann", { type, targetId: "bo" }).reason).toBe("vendetta_only");
    }
  });

  test("keep their target when the host replaces their numbers", () => {
    const table = vendetta(THREE).give("ann", "cy", [1]).give("bo", "cy", [2]);
    const replace = (playerId, numbers) => table.attempt(HOST, { type: "set_picks", playerId, numbers })?.reason;
    expect([replace("ann", [2]), replace("cy", [3]), replace("ann", [9])]).toEqual([
      "number_taken",
      "no_picks_to_replace",
      undefined,
    ]);
    expect([byId(table, "picks").cy, byId(table, "gift").ann]).toEqual([[2, 9], { targetId: "cy", numbers: [9] }]);
  });

  test("are made again after a departure", () => {
    const table = vendetta({ ...THREE, dee: 3 })
      .give("ann", "dee")
      .leave("dee");
    expect(table.view).toMatchObject({ round: 2, waitingFor: ["ann"] });
    expect(table.view.players.filter(({ picks, gift }) => picks.length > 0 || gift)).toEqual([]);
  });

  test("are made at random for whoever is late, and the roller then has a whole turn", () => {
    const table = vendetta(THREE, { picking: "together", turnSeconds: 30, onTimeout: "autoplay" });
    table.give("bo", "cy").wait(30_000);
    expect(table.events("gave").map(({ playerId, auto }) => [playerId, auto])).toEqual([
      ["bo", undefined],
      ["ann", true],
      ["cy", true],
    ]);
    expect(table.view).toMatchObject({ phase: "rolling", deadline: 60_000 });
  });

  test("restart the clock of a roller who gives last", () => {
    const table = vendetta(THREE, { picking: "together", turnSeconds: 30 }).give("bo", "cy").give("cy", "bo");
    expect(table.wait(20_000).give("ann", "bo").view.deadline).toBe(50_000);
  });
});

test("each player's risk moves with each gift, and goes with the odds", () => {
  const table = vendetta({ ...THREE, ann: 2 });
  expect(byId(table, "risk")).toEqual({ ann: 1, bo: 0, cy: 0 });
  table.give("ann", "bo").give("bo", "ann").give("cy", "bo");
  expect(byId(table, "risk")).toEqual({ ann: 0.666667, bo: 0.333333, cy: 0 });
  expect(table.view.players.filter(({ odds }) => odds !== undefined)).toEqual([]);
  expect(byId(table.send(HOST, { type: "hide_odds", hidden: true }), "risk")).toEqual({
    ann: null,
    bo: null,
    cy: null,
  });
});

test.each([
  [2, "Plot Twist! Bo's gift finds Cy.", null, "Ann rolled 2 on the d12. Bo's gift finds Cy!"],
  [2, "Plot Twist! Bo's gift finds Cy.", "bo", "Ann rolled 2 on the d12. Your gift finds Cy!"],
  [2, "Plot Twist! Bo's gift finds Cy.", "cy", "Ann rolled 2 on the d12. Bo's gift finds you!"],
  [
    3,
    "Direct Hit! The ghosts have their revenge.",
    null,
    "Ann rolled 3 on the d12, the ghosts' number, and loses a life.",
  ],
  [4, "Direct Hit! Cy's gift strikes home.", "ann", "You rolled 4 on the d12, Cy's gift, and lose a life."],
  [5, "No Shield!", null, "Ann rolled 5 on the d12, which nobody held, and loses a life."],
])("a roll of %i names its culprit: %s", (face, line, youId, caption) => {
  const table = giveRound(haunted({ pace: "classic" }).haunt("dee", "ann")).roll(face);
  expect([lines(table).at(-1), captionOf(table.view, undefined, youId)]).toEqual([
    expect.stringContaining(line),
    caption,
  ]);
});

describe("ghosts", () => {
  test("give the lowest free number to whoever has most votes, with the last gift and not before", () => {
    const table = haunted().haunt("dee", "bo").give("ann", "bo", [1]).give("bo", "cy", [2]);
    expect(table.events("haunted")).toEqual([]);
    table.give("cy", "ann", [4]).haunt("dee", "cy");
    expect([byId(table, "picks").bo, byId(table, "hauntedWith").bo]).toEqual([[1, 3], 3]);
    expect(table.roll(3).view).toMatchObject({
      perilId: "bo",
      lastRoll: { votes: { dee: "bo" }, haunting: { playerId: "bo", number: 3 } },
    });
  });

  test("haunt nobody in a tie", () => {
    expect(giveRound(haunted().haunt("dee", "bo").haunt("eve", "cy")).events("haunted")).toEqual([]);
  });

  test("keep a vote from round to round, until they change it", () => {
    const table = giveRound(haunted().haunt("dee", "cy").haunt("dee", "bo")).roll(12).pickAll();
    expect(table.events("haunted").map(({ playerId }) => playerId)).toEqual(["bo", "bo"]);
  });

  test.each([
    ["its target leaves", (table) => table.leave("ann")],
    ["its target is eliminated", (table) => [1, 2, 3].map(() => table.pickAll().roll(12))],
    ["the ghost leaves", (table) => table.leave("dee")],
    ["the ghost is kicked", (table) => table.kick("dee")],
  ])("lose a vote when %s", (_, happen) => {
    const table = haunted().haunt("dee", "ann").haunt("eve", "cy");
    happen(table);
    expect(byId(table, "vote")).toMatchObject({ dee: null, eve: "cy" });
  });

  test("carry no vote into the next game", () => {
    expect(Object.values(byId(haunted().haunt("dee", "bo").finish(), "vote"))).toEqual(Array(5).fill(null));
  });
});

describe("the duel", () => {
  test("leaves only the roll, which blames nobody, and is never haunted", () => {
    const table = haunted().haunt("dee", "bo").leave("cy");
    expect(table.view).toMatchObject({ phase: "rolling", waitingFor: ["ann"], die: 6 });
    expect(byId(table, "gift")).toMatchObject({ ann: { targetId: "bo" }, bo: { targetId: "ann" } });
    table.roll(byId(table, "picks").bo[0]);
    expect(table.events("haunted")).toEqual([]);
    expect(table.events("rolled").at(-1)).toMatchObject({ perilId: "bo" });
    expect(table.events("rolled").at(-1)).not.toHaveProperty("giverId");
  });

  test("begins a game of two", () => {
    expect(vendetta({ ann: 3, bo: 3 }).view.phase).toBe("rolling");
  });
});

describe("bots", () => {
  const giftsBy = (table, id) => table.events("gave").filter(({ playerId, duel }) => playerId === id && !duel);

  test("have a character each, and people have none", () => {
    const table = lobbyOf(["ann", "bot", "bot", "bot"], { rules: { mode: "vendetta" } });
    expect(Object.values(byId(table, "character"))).toEqual([null, "calculating", "vengeful", "chaotic"]);
  });

  test("the calculating one finishes off a roller, unless it would inherit the peril", () => {
    const heir = vendetta({ ann: 1, "bot-1": 3, bo: 3 }).give("ann", "bo").wait(0);
    const notHeir = vendetta({ ann: 1, bo: 3, "bot-1": 3 }).give("ann", "bo").give("bo", "ann").wait(0);
    expect([heir, notHeir].map((table) => giftsBy(table, "bot-1")[0].targetId)).toEqual(["bo", "ann"]);
  });

  test("the vengeful one aims at whoever put it in peril, and haunts them too", () => {
    const table = lobbyOf(["ann", "bot", "bot", "bo", "cy"], { rules: { mode: "vendetta", lives: 1, pace: "brisk" } });
    table.kick("bot-1").start("bo").give("bo", "cy", [1, 2]).give("cy", "bot-2", [3, 4]).give("ann", "bo", [5, 6]);
    table.wait(3000).roll(3).wait(2000);
    expect(giftsBy(table, "bot-2").at(-1)).toMatchObject({ targetId: "cy" });
    while (table.lives["bot-2"] > 0) table.playOn();
    expect(table.wait(2000).events("voted")).toMatchObject([{ playerId: "bot-2", targetId: "cy" }]);
  });

  test("each votes as a ghost, and the chaotic one aims at everyone", () => {
    const games = [1, 2, 3, 4, 5, 6].map((seedVariant) =>
      lobbyOf(Array(6).fill("bot"), { seedVariant, rules: { mode: "vendetta" } })
        .start()
        .finish(),
    );
    const voters = games.flatMap((table) => table.events("voted").map(({ playerId }) => playerId));
    expect(voters).toEqual(expect.arrayContaining(["bot-1", "bot-2", "bot-3"]));
    expect(new Set(games.flatMap((table) => giftsBy(table, "bot-3").map(({ targetId }) => targetId))).size).toBe(5);
  });
});

test("a view, an event and a roll of Classic have nothing of Vendetta but the mode", () => {
  const table = gameOf(THREE).pickAll().roll(2);
  expect(JSON.stringify([table.view, table.log])).not.toMatch(/gift|vote|haunt|risk|character|giver/);
  expect(table.view.rules.mode).toBe("classic");
});
