import { expect, test } from "vitest";
import { gameOf } from "../../../../test/support/game.ts";
import { giftsOn, isDuelOn } from "./gifts.ts";

const VENDETTA = { rules: { mode: "vendetta", picking: "together", pace: "brisk" } };

test("the ghosts' number comes last, and has no giver", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 3, di: 3 }, VENDETTA);
  table.give("ann", "bob", [1, 2]).give("bob", "ann", [3, 4]).give("cy", "ann", [5, 6]).give("di", "ann", [7, 8]);
  table.wait(3000).roll(12).wait(3000).haunt("ann", "di");
  table.give("bob", "cy", [1]).give("cy", "bob", [2]).give("di", "bob", [4]);
  expect(giftsOn(table.view)).toEqual([
    { giverId: "bob", targetId: "cy", numbers: [1] },
    { giverId: "cy", targetId: "bob", numbers: [2] },
    { giverId: "di", targetId: "bob", numbers: [4] },
    { giverId: null, targetId: "di", numbers: [3] },
  ]);
});

test("the roll that leaves two alive still shows its gifts, and the duel shows none, even if one of them leaves", () => {
  const table = gameOf({ ann: 1, bob: 3, cy: 3 }, VENDETTA);
  table.give("ann", "bob", [1, 2]).give("bob", "ann", [3, 4]).give("cy", "ann", [5, 6]).wait(3000).roll(12);
  expect([isDuelOn(table.view), giftsOn(table.view).length]).toEqual([false, 3]);
  table.wait(3000);
  expect([isDuelOn(table.view), giftsOn(table.view).length]).toEqual([true, 0]);
  expect(giftsOn(table.leave("bob").view)).toEqual([]);
});
