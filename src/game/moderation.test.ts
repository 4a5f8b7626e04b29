import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST, lobbyOf, type TestTable } from "../../test/support/game.ts";
import { session, take } from "../../test/support/game-arbitrary.ts";
import { evolve, replay } from "./evolve.ts";
import { withoutProfile } from "./removal.ts";

const TROLL = { id: "x", name: "Rude Words", picture: "rude-picture" };
const HIDE = { type: "kick", playerId: "x", ban: true, hide: true } as const;
const TAKE_DOWN = { type: "remove_picture", playerId: "x" } as const;

const game = () => lobbyOf([TROLL, "ann", "bob"], { rules: { lives: 1 } });

test.each<[string, (table: TestTable) => TestTable]>([
  ["seated", (table) => table],
  ["playing", (table) => table.start()],
  ["out", (table) => table.start("x").hit()],
  ["gone from a game", (table) => table.start().leave("x")],
  ["in the queue", (table) => table.leave("x").start().send(TROLL, { type: "queue" })],
  ["the last winner, and gone", (table) => table.start().leave("ann").leave("bob").leave("x")],
  ["a co-host", (table) => table.send(HOST, { type: "set_cohost", playerId: "x", cohost: true })],
  ["already banned", (table) => table.start().send(HOST, { ...HIDE, hide: false })],
])("a hiding ban leaves no trace of someone who is %s", (_, setUp) => {
  const table = setUp(game());
  expect(JSON.stringify(table.state)).toMatch(/rude/i);
  const { seq } = table.state;
  // Neither a rename nor a second, plain ban brings a name back.
  table.send(HOST, HIDE);
  expect(table.attempt({ ...TROLL, name: "Ruder" }, { type: "update_profile" })?.reason).toBe("not_seated");
  table.send(HOST, { ...HIDE, hide: false });
  expect(table.view.banned).toEqual([{ id: "x", name: "Hidden player", hidden: true }]);
  const [removal] = table.events("profile_removed");
  const past = table.log.slice(0, seq).map((event) => withoutProfile(event, removal));
  expect(JSON.stringify([table.state, past, table.log.slice(seq)])).not.toMatch(/rude/i);
});

test("after an unban they may join under their own name", () => {
  const table = game().send(HOST, HIDE).send(HOST, { type: "unban", playerId: "x" }).join(TROLL);
  expect(table.state.seats.at(-1)).toMatchObject(TROLL);
});

test("only a ban hides, and a bot is only removed", () => {
  const table = game().join("bot");
  expect(table.attempt(HOST, { ...HIDE, ban: false })?.reason).toBe("hide_needs_ban");
  expect(table.send(HOST, { ...HIDE, playerId: "bot-1" }).view).toMatchObject({ banned: [], removalSeq: 0 });
});

test.each([
  [{ type: "kick" }, "cannot_kick_owner"],
  [{ type: "kick", ban: true }, "cannot_ban_owner"],
  [{ type: "kick", ban: true, hide: true }, "cannot_ban_owner"],
  [{ type: "remove_picture" }, "owner_only"],
])("a co-host's %j does not reach the owner", (command, reason) => {
  const table = lobbyOf([{ ...TROLL, id: HOST }]).send(HOST, { type: "set_cohost", playerId: "ann", cohost: true });
  expect(table.attempt("ann", { ...command, playerId: HOST })?.reason).toBe(reason);
});

test.each<[string, (table: TestTable) => TestTable]>([
  ["gone from a game", (table) => table.start().leave("x")],
  ["gone from the lobby", (table) => table.leave("x")],
  ["in the queue", (table) => table.leave("x").start().send(TROLL, { type: "queue" })],
])("the picture of someone who is %s can be taken down, and stays down", (_, setUp) => {
  const table = setUp(game()).send(HOST, TAKE_DOWN);
  expect(JSON.stringify([table.view, table.state.queue])).not.toContain(TROLL.picture);
  expect(table.attempt(HOST, TAKE_DOWN)?.reason).toBe("no_picture");
  table.finish().attempt(TROLL, { type: "join" });
  expect(table.state.seats.at(-1)).toMatchObject({ ...TROLL, picture: null });
});

test("a rewritten log holds nothing removed, needs no second pass, and folds to the same table", () => {
  const removals = fc.record(
    {
      playerId: fc.constantFrom("p1", "p2", HOST),
      name: fc.constant("Gone"),
      picture: fc.constant(true),
      tableName: fc.constant("A table"),
    },
    { requiredKeys: ["playerId"] },
  );
  const holds = fc.property(session, removals, ({ seats, steps, ...setting }, removal) => {
    const table = lobbyOf(seats, setting);
    for (const step of steps) take(table, step);
    const fact = { type: "profile_removed", ...removal } as const;
    const after = evolve(table.state, fact, table.now);
    const log = table.log.map((event) => withoutProfile(event, removal));
    expect(log.filter((event) => withoutProfile(event, removal) !== event)).toEqual([]);
    const refolded = evolve(replay(log), fact, table.now);
    expect({ ...refolded, leaderboardSeq: 0 }).toEqual({ ...after, leaderboardSeq: 0 });

    const held = JSON.stringify([log, after]);
    if (removal.name) expect(held).not.toMatch(new RegExp(`ame":"${removal.playerId}"`, "i"));
    if (removal.name && removal.picture) expect(held).not.toContain(`"picture-of-${removal.playerId}"`);
    if (removal.tableName) expect(held).not.toMatch(/Test table|The Crypt/);
  });
  fc.assert(holds, { seed: 12, numRuns: 100 });
}, 30_000);
