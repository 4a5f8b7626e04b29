import { expect, test } from "vitest";
import { crowdOf, HOST, lobbyOf } from "../../../test/support/game.ts";
import { recordsOf } from "../../../test/support/records.ts";
import { isGhost } from "../../game/vendetta.ts";
import { findMismatch } from "./verify.ts";

/** Five play with one life each, and the first ghost votes for the player in peril. */
function hauntedGame(afterHaunting = (_table) => {}) {
  const table = lobbyOf(crowdOf(5), { rules: { mode: "vendetta", lives: 1 } }).start();
  while (!table.state.seats.some(isGhost)) table.playOn();
  table.haunt(table.state.seats.find(isGhost).id, table.peril).pickAll();
  afterHaunting(table);
  const [record] = recordsOf(table.finish());
  return { record, roll: record.rolls.find(({ haunting }) => haunting) };
}

const giftOf = (roll) => roll.gifts[roll.perilId];
const otherThan = (roll, ...ids) => Object.keys(roll.gifts).find((id) => !ids.includes(id));

test("a haunted game verifies, even if the host then freed a lower number", () => {
  const replace = (table) => table.send(HOST, { type: "set_picks", playerId: table.peril, numbers: [11, 12] });
  expect([hauntedGame(), hauntedGame(replace)].map(({ record }) => findMismatch(record))).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([
  ["a gift to its own giver", (roll) => Object.assign(giftOf(roll), { targetId: roll.perilId }), /other than yourself/],
  [
    "a gift moved to another target",
    (roll) => Object.assign(giftOf(roll), { targetId: otherThan(roll, roll.perilId, giftOf(roll).targetId) }),
    /not those that they were given/,
  ],
  ["a third number", (roll) => giftOf(roll).numbers.push(12), /Pick 2 different/],
  ["a missing gift", (roll) => delete roll.gifts[roll.perilId], /gift of .* is missing/],
  [
    "a ghost's gift",
    (roll) => Object.assign(roll.gifts, { [Object.keys(roll.votes)[0]]: giftOf(roll) }),
    /not in this round/,
  ],
  [
    "a living voter",
    (roll) => Object.assign(roll.votes, { [otherThan(roll, roll.perilId)]: roll.perilId }),
    /eliminated/,
  ],
  ["a haunting with no vote", (roll) => Object.assign(roll, { votes: {} }), /the votes haunt nobody/],
  ["a vote with no haunting", (roll) => Object.assign(roll, { haunting: null }), /the record says nobody/],
  ["a higher haunted number", (roll) => Object.assign(roll.haunting, { number: 12 }), /lowest free number is 9/],
])("%s is found", (_, doctor, problem) => {
  const { record, roll } = hauntedGame();
  doctor(roll);
  expect(findMismatch(record)).toEqual({ round: roll.round, problem: expect.stringMatching(problem) });
});

test("a record of Vendetta does not pass as Classic", () => {
  const { record } = hauntedGame();
  expect(findMismatch({ ...record, rules: { ...record.rules, mode: "classic" } }).problem).toMatch(/gifts or ghosts/);
});
