import { expect, test } from "vitest";
import { crowdOf, gameOf, HOST, lobbyOf } from "../../../../test/support/game.ts";
import { CLASSIC_RULES, QUICK_RULES } from "../../../game/house-rules.ts";
import { freeNumbers } from "../../../game/round.ts";
import { isPlaying } from "../../../game/table.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import { nextNotice } from "./next-notice.ts";

const ALL_LESSONS = ["plot_twist", "direct_hit", "no_shield", "elimination"];
const AUTOPLAY = { rules: { onTimeout: "autoplay", turnSeconds: 10, picking: "together" } };

/** Everything that a page would say, in order, if it heard of the whole log at once. */
function said(table, youId = null, learned = ALL_LESSONS) {
  const reader = {
    youId,
    learned: [...learned],
    told: { ids: [], rules: table.log[0].rules },
    now: table.now,
    playing: isPlaying(table.view),
  };
  const labels = labelsOf(table.view.players);
  const texts = [];
  for (;;) {
    const notice = nextNotice(table.log, labels, reader);
    if (!notice) return texts;
    texts.push(notice.text);
    reader.told = notice.told;
    if (notice.lesson) reader.learned.push(notice.lesson);
  }
}

test("the table picked, or rolled, for someone", () => {
  const picked = gameOf({ ann: 3, bob: 3 }, AUTOPLAY).pick("ann", [1]).wait(10_000);
  const [number] = picked.view.players[1].picks;
  expect(said(picked)).toEqual([`Time ran out: the table picked ${number} for Bob.`]);
  expect(said(picked, "bob")).toEqual([`Time ran out: the table picked ${number} for you.`]);
  const rolled = gameOf({ ann: 3, bob: 3 }, AUTOPLAY).pickAll().wait(10_000);
  expect(said(rolled, "bob")).toEqual(["Time ran out: the table rolled for Ann."]);
});

test("ten who run out of time together share one line, which names the reader", () => {
  const table = lobbyOf(crowdOf(10), AUTOPLAY).start("p1").wait(10_000);
  expect(said(table, "p7")).toEqual(["Time ran out: the table played for you and 9 others."]);
});

test("the peril is inherited from someone who is eliminated or leaves, which is no news once the game is over", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 1, di: 3 }).hit().leave("bob");
  expect(said(table, "cy")).toEqual([
    "Bob inherits the peril, as next in turn.",
    "You inherit the peril, as next in turn.",
  ]);
  expect(said(table.hit())).toEqual([]);
});

test("each outcome is explained once, and not to a device that has learned it", () => {
  const table = gameOf({ ann: 3, bob: 3 }).hit().pickAll().roll(6).pickAll().roll(6).pickAll().roll(2).hit();
  const titles = (learned) => said(table, null, learned).map((text) => text.split(":")[0]);
  expect(titles([])).toEqual(["Direct Hit", "No Shield", "Plot Twist", "Elimination"]);
  expect(titles(["no_shield"])).toEqual(["Direct Hit", "Plot Twist", "Elimination"]);
});

test("nothing is lost when much happens together, and what the host did comes first", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 3 }).hit().pickAll();
  table.send(HOST, { type: "set_picks", playerId: "cy", numbers: [6] });
  expect(said(table, "cy", [])).toEqual([
    "The host changed your picks to 6.",
    "Bob inherits the peril, as next in turn.",
    "Direct Hit: the roller's own number costs a life.",
    "Elimination: with no lives left, a player is out.",
  ]);
});

test("a reset by the host, and one by the table", () => {
  const game = () => gameOf({ ann: 3, bob: 3 }, { rules: { turnSeconds: 0 } });
  expect(said(game().send(HOST, { type: "reset", what: "game" }))).toEqual([
    "The host reset the game and emptied the seats.",
  ]);
  expect(said(game().send(HOST, { type: "reset", what: "game" }), HOST)[0]).toMatch(/^You reset/);
  expect(said(game().wait(24 * 3600_000))).toEqual(["Nobody played for a day, so the game was reset."]);
});

test.each([
  [[{ lives: 2 }], ["The host changed the rules: 2 lives."]],
  [
    [{ lives: 2 }, { onTimeout: "autoplay" }, { lives: 1 }],
    ["The host changed the rules: 1 life, autoplay when late."],
  ],
  [
    [QUICK_RULES],
    ["The host changed the rules to Quick: brisk pace, all pick at once, 30 seconds a turn, autoplay when late."],
  ],
  [[{ lives: 2 }, { lives: 3 }], ["The host changed the rules, then changed them back."]],
  [[{ lives: 3 }], []],
  [[{ mode: "vendetta" }], ["The host changed the rules: Vendetta."]],
  [
    [{ ...QUICK_RULES, mode: "vendetta" }],
    ["The host changed the rules to Vendetta: brisk pace, all pick at once, 30 seconds a turn, autoplay when late."],
  ],
])("a change of rules to %j says only what changed", (changes, expected) => {
  const table = lobbyOf(["ann"], { rules: CLASSIC_RULES });
  for (const rules of changes) table.send(HOST, { type: "set_rules", rules });
  expect(said(table)).toEqual(expected);
});

test.each([
  [{ mode: "vendetta", lives: 2 }, { mode: "classic" }, "The host changed the rules: Classic."],
  [QUICK_RULES, { mode: "vendetta" }, "The host changed the rules to Vendetta."],
])("a change of mode alone is named", (before, rules, expected) => {
  expect(said(lobbyOf(["ann"], { rules: before }).send(HOST, { type: "set_rules", rules }))).toEqual([expected]);
});

test("the table gave for someone, and the host replaced a gift", () => {
  const table = gameOf({ ann: 3, bob: 3, cy: 3 }, { rules: { ...AUTOPLAY.rules, mode: "vendetta" } });
  table.give("ann", "cy").give("cy", "ann").wait(10_000);
  const { targetId, numbers } = table.view.players[1].gift;
  expect(said(table, targetId)).toEqual([`Time ran out for Bob: the table gave ${numbers} to you.`]);

  const replaced = gameOf({ ann: 3, bob: 3, cy: 3 }, { rules: { mode: "vendetta" } }).give("ann", "cy", [1]);
  replaced.send(HOST, { type: "set_picks", playerId: "ann", numbers: [6] });
  expect(said(replaced, "ann")).toEqual(["The host changed your gift to Cy: it is now 6."]);
});

test("a haunting and the duel are each explained once", () => {
  const table = gameOf({ ann: 1, bob: 1, cy: 3, di: 3 }, { rules: { mode: "vendetta" } });
  table.pickAll().roll(freeNumbers(table.view.players, 12)[0]);
  table.haunt("ann", "cy").pickAll().roll(freeNumbers(table.view.players, 12)[0]);
  const titles = (learned) => said(table, null, learned).filter((text) => !text.includes("inherits"));
  expect(titles(ALL_LESSONS).map((text) => text.split(":")[0])).toEqual(["Haunting", "The duel"]);
  expect(titles([...ALL_LESSONS, "haunting", "duel"])).toEqual([]);
});
