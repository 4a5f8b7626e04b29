import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf, lobbyOf } from "../../test/support/game.ts";
import { session, take } from "../../test/support/game-arbitrary.ts";
import { applyUpdate } from "./update.ts";
import { updateBetween } from "./update-between.ts";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

function updateFrom(table, act) {
  const before = table.view;
  const facts = [];
  table.onChange = (change) => facts.push(...change.facts);
  act(table);
  return updateBetween(before, table.view, facts);
}

test("a page that applies every update always has the server's view and events", { timeout: 30_000 }, () => {
  const holds = fc.property(session, ({ seats, steps, ...setting }) => {
    const table = lobbyOf(seats, setting);
    let sent = table.view;
    let page = overTheWire(sent);
    table.onChange = ({ facts, events }) => {
      const view = table.view;
      const applied = applyUpdate(page, overTheWire(updateBetween(sent, view, facts)));
      expect(applied).toEqual({ view, events });
      [sent, page] = [view, applied.view];
    };
    for (const step of steps) take(table, step);
  });
  fc.assert(holds, { seed: 20_250_613, numRuns: 30 });
});

test("a pick travels as a move and the little that follows from it", () => {
  const update = updateFrom(gameOf({ ann: 3, bob: 3 }), (table) => table.pick("ann", [4]));
  expect(update).toEqual([8, 0, [["pick", 0, [4], ""]], { waitingFor: ["bob"] }]);
});

test("an update that does not follow on from the view is not applied", () => {
  const table = gameOf({ ann: 3, bob: 3 });
  const old = table.view;
  const update = updateFrom(table.pick("ann", [1]), () => table.pick("bob", [2]));
  expect(applyUpdate(old, update)).toBeNull();
  expect(applyUpdate(table.view, update)).toBeNull();
});
