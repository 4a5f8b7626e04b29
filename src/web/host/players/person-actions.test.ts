import { expect, test } from "vitest";
import { gameOf, HOST, lobbyOf, type TestTable } from "../../../../test/support/game.ts";
import { personActions } from "./person-actions.ts";

function busyLobby() {
  return lobbyOf([HOST, "cohost", "cohost2", "ann", "banned", "bot"])
    .send(HOST, { type: "set_cohost", playerId: "cohost", cohost: true })
    .send(HOST, { type: "set_cohost", playerId: "cohost2", cohost: true })
    .send(HOST, { type: "kick", playerId: "banned", ban: true })
    .send(HOST, { type: "kick", playerId: "hidden", ban: true, hide: true })
    .send(HOST, { type: "require_approval", required: true })
    .join("newcomer");
}

const actionsAt = (table: TestTable, you: string, person: string) =>
  personActions(table.view, you, { id: person, name: person });

test.each([
  [HOST, HOST, []],
  [HOST, "ann", ["Kick", "Ban", "Make co-host"]],
  [HOST, "cohost", ["Kick", "Ban", "Remove co-host"]],
  [HOST, "unseated", ["Ban", "Make co-host"]],
  [HOST, "banned", ["Unban", "Hide"]],
  [HOST, "hidden", ["Unban"]],
  [HOST, "newcomer", ["Let in", "Turn away", "Ban"]],
  [HOST, "bot-1", ["Remove"]],
  ["cohost", HOST, []],
  ["cohost", "cohost", []],
  ["cohost", "cohost2", ["Kick"]],
  ["cohost", "ann", ["Kick", "Ban"]],
  ["cohost", "banned", ["Unban", "Hide"]],
  ["ann", "cohost", []],
])("%s is offered, for %s, %j, and the table accepts each", (you, person, labels) => {
  const actions = actionsAt(busyLobby(), you, person);
  expect(actions.map(({ label }) => label)).toEqual(labels);
  for (const { command } of actions) expect(busyLobby().attempt(you, command)).toBeUndefined();
});

test("removing a bot needs a yes only while it is in a game", () => {
  expect(actionsAt(busyLobby(), HOST, "bot-1")[0].confirmation).toBeUndefined();
  expect(actionsAt(gameOf({ ann: 3, "bot-1": 3 }), HOST, "bot-1")[0].confirmation?.yes).toBe("Remove");
});
