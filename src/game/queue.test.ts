import { describe, expect, test } from "vitest";
import { crowdOf, HOST, lobbyOf } from "../../test/support/game.ts";

const QUEUE = { type: "queue" } as const;
const bots = (count) => Array(count).fill("bot");

describe("the queue", () => {
  test("is listed in order, and seated in the commit that opens the lobby", () => {
    const table = lobbyOf(["ann", "bob"]).start().queue("di", "cy");
    expect(table.view.queue).toEqual([
      { id: "di", name: "Di" },
      { id: "cy", name: "Cy" },
    ]);
    table.leave("bob");
    expect([table.state.phase, table.seated, table.queued]).toEqual(["lobby", ["ann", "di", "cy"], []]);
    expect(table.attempt("ann", { type: "start" }).reason).toBe("not_ready");
  });

  test("takes free seats, then the newest bots' seats, and the rest keep their order", () => {
    const table = lobbyOf([...crowdOf(7), "bot", "bot"]).start();
    table.queue("a", "b", "c", "d", "e").finish();
    expect([table.seated, table.queued]).toEqual([
      [...crowdOf(7), "a", "b", "c"],
      ["d", "e"],
    ]);
    expect(table.events("unseated")).toMatchObject([
      { playerId: "bot-2", gaveWay: true },
      { playerId: "bot-1", gaveWay: true },
    ]);
  });

  test("gets each seat that comes free, which nobody can take first", () => {
    const table = lobbyOf(crowdOf(10)).queue("a", "b", "c").leave("p1").kick("p2");
    expect([table.seated.slice(-2), table.queued]).toEqual([["a", "b"], ["c"]]);
    expect(table.attempt("eve", { type: "join" }).code).toBe("table_full");
    expect(table.attempt(HOST, { type: "add_bot" }).code).toBe("table_full");
  });

  test.each([
    ["a free seat", ["ann"]],
    ["a bot", ["ann", ...bots(9)]],
  ])("seats at once in a lobby with %s", (_room, seats) => {
    const table = lobbyOf(seats).queue("cy");
    expect([table.seated.at(-1), table.queued]).toEqual(["cy", []]);
  });

  test("outlasts a reset, and is seated though the table is locked", () => {
    const table = lobbyOf(["ann", "bob"]).start().queue("cy").lock();
    expect(table.send(HOST, { type: "reset", what: "game" }).seated).toEqual(["cy"]);
  });

  test("is open to someone who left this game", () => {
    const table = lobbyOf(["ann", "bob", "cy"]).start().leave("ann").queue("ann");
    expect(table.finish().seated).toEqual(["bob", "cy", "ann"]);
  });

  test("is left by withdrawing, even under a lock, or by a kick or a ban", () => {
    const table = lobbyOf(["ann", "bob"]).start().queue("a", "b", "c", "d");
    table.kick("b").send(HOST, { type: "kick", playerId: "c", ban: true }).lock().leave("a");
    expect([table.queued, table.state.round.number]).toEqual([["d"], 1]);
    expect(table.events("unqueued").map(({ reason }) => reason)).toEqual(["kicked", "kicked", "left"]);
  });

  test("refuses the seated, a repeat, the banned, anyone under a lock, and the 201st", () => {
    const table = lobbyOf(["ann", "bob"]).start().queue("cy");
    table.send(HOST, { type: "kick", playerId: "eve", ban: true });
    const reasonFor = (id) => table.attempt(id, QUEUE)?.reason;
    expect(["ann", "cy", "eve"].map(reasonFor)).toEqual(["already_seated", "already_queued", "banned"]);
    table.lock();
    expect(reasonFor("di")).toBe("locked");
    table.lock(false).queue(...crowdOf(199));
    expect(reasonFor("di")).toBe("queue_full");
  });

  test("shows a new name, and brings a new picture to the seat", () => {
    const table = lobbyOf(["ann", "bob"]).start().queue("cy");
    table.send({ id: "cy", name: "Cyril", picture: "new" }, { type: "update_profile" });
    expect(table.view.queue).toEqual([{ id: "cy", name: "Cyril" }]);
    expect(table.finish().view.players[2]).toMatchObject({ name: "Cyril", picture: "new" });
  });
});
