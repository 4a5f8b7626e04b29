import { expect, test } from "vitest";
import { crowdOf, HOST, lobbyOf, type TestTable } from "../../test/support/game.ts";
import { CAPS } from "./caps.ts";

const STRANGER = { id: "x", name: "Rude Words", picture: "rude-picture" };

const guarded = (table: TestTable) => table.send(HOST, { type: "require_approval", required: true });
const admit = (table: TestTable, playerId: string) => table.send(HOST, { type: "admit", playerId });
const pending = (table: TestTable) => table.view.queue.filter((each) => each.pending).map(({ id }) => id);

test.each(["join", "queue"])("a newcomer's %s waits under a stand-in, and being let in seats them", (type) => {
  const table = guarded(lobbyOf(["ann"])).send(STRANGER, { type });
  expect([table.seated, table.view.queue]).toEqual([["ann"], [{ id: "x", name: "Newcomer", pending: true }]]);
  for (const command of [
    { type: "join" },
    { type: "queue" },
    { type: "ready", ready: true },
    { type: "update_profile" },
  ])
    expect(table.attempt(STRANGER, command)).toMatchObject({ code: "not_seated", reason: "awaiting_approval" });
  expect(JSON.stringify([table.log, table.state])).not.toMatch(/rude/i);
  expect(admit(table, "x").state.seats[1]).toMatchObject(STRANGER);
});

test.each([
  ["leaving", STRANGER, { type: "leave" }],
  ["being turned away", HOST, { type: "turn_away", playerId: "x" }],
  ["being turned away with the rest", HOST, { type: "turn_all_away" }],
  ["a kick", HOST, { type: "kick", playerId: "x" }],
  ["a ban", HOST, { type: "kick", playerId: "x", ban: true }],
])("%s ends the wait without showing their name, and so does a ban after it", (_, actor, command) => {
  const table = guarded(lobbyOf([])).join(STRANGER).send(actor, command);
  expect(table.queued).toEqual([]);
  table.send(HOST, { type: "kick", playerId: "x", ban: true });
  expect(JSON.stringify([table.log, table.state])).not.toMatch(/rude/i);
});

test("hosts, past players, those seated when it began and those let in are not newcomers", () => {
  const table = lobbyOf(["played", "bot"]).start().finish().leave("played").join("visited").leave("visited");
  table.join("seated").send(HOST, { type: "set_cohost", playerId: "cohost", cohost: true });
  admit(guarded(table).join("admitted"), "admitted").leave("admitted").leave("seated");
  table.join(HOST, "cohost", "played", "seated", "admitted", "visited", "stranger");
  expect(pending(table)).toEqual(["visited", "stranger"]);
});

test("a kick or a ban makes a newcomer again", () => {
  const table = guarded(lobbyOf(["ann", "bob"])).kick("ann");
  table.send(HOST, { type: "kick", playerId: "bob", ban: true }).send(HOST, { type: "unban", playerId: "bob" });
  expect(pending(table.join("ann", "bob"))).toEqual(["ann", "bob"]);
});

test("newcomers already in the queue must wait too, and the queue moves past them", () => {
  const table = lobbyOf(["ann", "bob", "cy"]).start().leave("cy").send(STRANGER, { type: "queue" }).queue("cy", "dee");
  admit(guarded(table), "dee");
  expect(JSON.stringify(table.view)).not.toMatch(/rude/i);
  expect([table.finish().seated, pending(table)]).toEqual([["ann", "bob", "cy", "dee"], ["x"]]);
});

test("ending approval, or making them a co-host, lets in whoever waits under their own name", () => {
  const table = guarded(lobbyOf([])).join(STRANGER, "ann");
  table.send(HOST, { type: "set_cohost", playerId: "ann", cohost: true });
  table.send("ann", { type: "require_approval", required: false });
  expect(table.state.seats).toMatchObject([{ id: "ann", name: "Ann" }, STRANGER]);
});

test("a second host's late answer does nothing", () => {
  const table = admit(guarded(lobbyOf([])).join("ann"), "ann");
  for (const type of ["admit", "turn_away"])
    expect(table.attempt(HOST, { type, playerId: "ann" })?.reason).toBe("target_not_waiting");
  expect(table.attempt(HOST, { type: "turn_all_away" })?.reason).toBe("nobody_waiting");
});

test("a flood of newcomers is refused before it can keep a regular out of the queue", () => {
  const table = guarded(lobbyOf(["ann", "bob", "cy"])).join(...crowdOf(CAPS.pending));
  expect(table.attempt("late", { type: "join" })?.reason).toBe("too_many_newcomers");
  table.start().leave("cy").queue("cy").send(HOST, { type: "turn_all_away" });
  expect(table.queued).toEqual(["cy"]);
});
