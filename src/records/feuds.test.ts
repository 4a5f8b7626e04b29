import { expect, test } from "vitest";
import { lobbyOf, type TestTable } from "../../test/support/game.ts";
import { recordsOf, sampleRecord } from "../../test/support/records.ts";
import { waitingFor } from "../game/turns.ts";
import { labelsOf } from "../protocol/text/labels.ts";
import { feudStoryOf } from "./feud-story.ts";
import { fatalGiftsOf, feudsOf } from "./feuds.ts";

/** Each player always gives the same numbers, the first of which is here. The ghosts get 1, and nobody gives 12. */
const NUMBER = { ann: 2, bob: 4, cy: 6, di: 8 };
const [HAUNTED, FREE] = [1, 12];
const RING = { ann: "bob", bob: "cy", cy: "di", di: "ann" };
const WITHOUT_ANN = { di: "bob" };

const gameOfFour = (lives: 1 | 2 | 3) =>
  lobbyOf(Object.keys(NUMBER), { rules: { mode: "vendetta", lives } }).start("ann");

/** A round in which everyone gives to the next seat, unless `aims` says otherwise. */
function play(table: TestTable, face: number, aims = {}) {
  while (table.state.phase === "picking") {
    const [id] = waitingFor(table.state);
    table.give(id, aims[id] ?? RING[id], [NUMBER[id], NUMBER[id] + 1].slice(0, table.view.picksEach));
  }
  table.roll(face);
}

function recordAt(table: TestTable) {
  if (table.state.phase !== "lobby") table.send("host", { type: "reset", what: "game" });
  return recordsOf(table)[0];
}

function storyAt(table: TestTable) {
  const record = recordAt(table);
  const { headlines, lines, fatalGiftNotes } = feudStoryOf(record, labelsOf(record.players));
  return { headlines: headlines.map(({ text }) => text), lines: lines.map(({ text }) => text), fatalGiftNotes };
}

test("feuds are ranked by gifts one way and then by gifts back, and a single gift is no feud", () => {
  const table = gameOfFour(3);
  play(table, NUMBER.ann, { cy: "ann" });
  play(table, NUMBER.di, { cy: "bob", di: "cy" });
  play(table, FREE, { di: "bob" });
  expect(feudsOf(recordAt(table))).toEqual([
    { giverId: "bob", targetId: "cy", aimed: 3, returned: 1 },
    { giverId: "ann", targetId: "bob", aimed: 3, returned: 0 },
  ]);
  expect(storyAt(table).lines).toEqual([
    "Bob aimed at Cy 3 times, and got one back.",
    "Ann aimed at Bob 3 times, and got nothing back.",
  ]);
});

test("a Direct Hit on a last life is its giver's doing, whoever passed the peril", () => {
  const table = gameOfFour(1);
  play(table, NUMBER.ann);
  play(table, NUMBER.cy, { cy: "bob" });
  expect(fatalGiftsOf(recordAt(table))).toEqual([
    { victimId: "bob", giverId: "cy", outcome: "direct_hit", roll: 2, value: 6 },
  ]);
  expect(storyAt(table).lines.at(-1)).toBe("On roll 2, Cy's 6 took Bob's last life.");
});

test("otherwise it is the gift that last passed the peril, and not one that was escaped or took an earlier life", () => {
  const table = gameOfFour(2);
  play(table, NUMBER.ann);
  play(table, NUMBER.bob);
  play(table, NUMBER.di, { di: "bob" });
  play(table, NUMBER.ann);
  play(table, FREE);
  const { lines, fatalGiftNotes } = storyAt(table);
  expect(lines.at(-1)).toBe("On roll 3, Di's 8 found Bob, who never escaped.");
  expect([...fatalGiftNotes]).toEqual([["bob", "Felled by Di"]]);
});

test("nobody is blamed for a peril that was drawn or inherited", () => {
  const table = gameOfFour(1);
  play(table, FREE);
  play(table, FREE, WITHOUT_ANN);
  expect(table.lives).toEqual({ ann: 0, bob: 0, cy: 1, di: 1 });
  expect(fatalGiftsOf(recordAt(table))).toEqual([]);
});

test("nobody is blamed for a departure, or for the peril that it leaves to the next seat", () => {
  const table = gameOfFour(1);
  play(table, NUMBER.ann);
  table.leave("bob");
  play(table, FREE, { ann: "cy" });
  expect(table.lives.cy).toBe(0);
  expect(fatalGiftsOf(recordAt(table))).toEqual([]);
});

test.each([
  ["bob", [HAUNTED], "On roll 2, the ghosts' 1 took Bob's last life."],
  ["cy", [HAUNTED, FREE], "On roll 2, the ghosts' 1 found Cy, who never escaped."],
])("the ghosts are blamed for the number that they gave %s", (target, faces, line) => {
  const table = gameOfFour(1);
  play(table, FREE);
  table.haunt("ann", target);
  for (const face of faces) play(table, face, WITHOUT_ANN);
  const { headlines, lines, fatalGiftNotes } = storyAt(table);
  expect(lines.at(-1)).toBe(line);
  expect(headlines.at(-1)).toMatch(/^The ghosts were fatal to (Bob|Cy)\.$/);
  expect(fatalGiftNotes.get(target)).toBe("Felled by ghosts");
});

test("a duel's gifts make no feud and are never fatal", () => {
  const table = lobbyOf(["ann", "bob"], { rules: { mode: "vendetta", lives: 2 } }).start("ann");
  for (let rolls = 0; rolls < 3; rolls++) table.roll(table.view.players[1].picks[0]);
  expect(table.view.lastGame.winnerId).toBe("ann");
  expect(storyAt(table)).toEqual({ headlines: [], lines: [], fatalGiftNotes: new Map() });
});

test.each([
  ["cy", "Cy's gifts were fatal to Ann and Bob."],
  ["di", "Di's gift was fatal to Bob."],
])("the headline names the deadliest giver, or the later of equals (%s)", (second, headline) => {
  const table = gameOfFour(1);
  play(table, NUMBER.cy, { cy: "ann" });
  play(table, NUMBER[second], { ...WITHOUT_ANN, [second]: "bob" });
  expect(storyAt(table).headlines).toEqual([expect.stringMatching(/^Bob aimed at Cy twice/), headline]);
});

test("a Classic game has no feuds", () => {
  const record = sampleRecord();
  expect([feudsOf(record), fatalGiftsOf(record)]).toEqual([[], []]);
});
