import { beforeEach, describe, expect, test, vi } from "vitest";
import { ann, fakeClock, openTables, pass } from "../../../test/support/live-tables.ts";

const [bob, cy, di, eve] = ["bob", "cy", "di", "eve"].map((id) => ({ id, name: id }));
const MINUTE = 60_000;
const wait = (milliseconds) => pass(milliseconds, 1000);
const idsOf = (people) => people.map(({ id }) => id);

beforeEach(fakeClock);

/** These are seated and ready at a table that Ann owns. */
async function lobby(...players) {
  const opened = await openTables();
  const rules = { pace: "instant", turnSeconds: 0 } as const;
  const table = await opened.tables.create({ name: "Test", ownerId: ann.id, rules });
  for (const player of players) await table.submit(player, { type: "join" });
  for (const player of players) await table.submit(player, { type: "ready", ready: true });
  /** The table as it is now, though it may have left memory and come back. */
  const view = async () => (await opened.tables.open(table.state.code)).view();
  return { ...opened, table, view };
}

describe("in the queue", () => {
  /** Ann and Bob play, and Cy has queued from a page that is still open. */
  async function queued() {
    const game = await lobby(ann, bob);
    await game.table.submit(ann, { type: "start" });
    const closePage = game.table.presence.connect(cy.id);
    await game.table.submit(cy, { type: "queue" });
    return { ...game, closePage };
  }

  test("an open page keeps its place, and one that has been closed for a minute loses it", async () => {
    const { table, closePage, view } = await queued();
    await wait(2.5 * MINUTE);
    closePage();
    await wait(MINUTE - 1000);
    expect(idsOf(table.state.queue)).toEqual(["cy"]);
    await wait(1000);
    expect(table.state.queue).toEqual([]);
    await table.submit(bob, { type: "leave" });
    expect(idsOf((await view()).players)).toEqual(["ann"]);
  });

  test("coming back within the minute keeps the place", async () => {
    const { table, closePage } = await queued();
    closePage();
    await wait(50_000);
    table.presence.connect(cy.id);
    await wait(2 * MINUTE);
    expect(idsOf(table.state.queue)).toEqual(["cy"]);
  });

  test.each([
    ["loses the seat when it runs out", false, ["ann"]],
    ["keeps the seat if they are ready", true, ["ann", "cy"]],
  ])("someone who is seated just before the minute is up %s", async (_outcome, ready, seated) => {
    const { table, closePage } = await queued();
    closePage();
    await wait(58_000);
    await table.submit(bob, { type: "leave" });
    expect(await table.submit(cy, { type: "ready", ready })).toBeUndefined();
    await wait(2000);
    expect(idsOf(table.state.seats)).toEqual(seated);
  });

  test("a program that never had a page waits as long as it takes, even out of memory", async () => {
    const { table, tables, closePage } = await queued();
    closePage();
    table.presence.called(di.id);
    await table.submit(di, { type: "queue" });
    await wait(4 * MINUTE);
    expect(tables.loadedCount).toBe(0);
    const reloaded = await tables.open(table.state.code);
    await reloaded.submit(bob, { type: "leave" });
    await wait(2 * MINUTE);
    expect(idsOf((await tables.open(table.state.code)).state.seats)).toEqual(["ann", "di"]);
  });

  test("a page that is opened after queueing counts too", async () => {
    const { table } = await lobby(ann, bob);
    await table.submit(ann, { type: "start" });
    await table.submit(di, { type: "queue" });
    table.presence.connect(di.id)();
    await wait(MINUTE);
    expect(table.state.queue).toEqual([]);
  });

  test("waiting requests keep a place until a minute after the last", async () => {
    const { table, closePage } = await queued();
    closePage();
    for (let requests = 0; requests < 5; requests++) {
      await wait(25_000);
      table.presence.followed(cy.id);
    }
    await wait(MINUTE - 1000);
    expect(idsOf(table.state.queue)).toEqual(["cy"]);
    await wait(1000);
    expect(table.state.queue).toEqual([]);
  });

  test("after a restart everyone has a whole minute to come back", async () => {
    const { table, close, folder } = await queued();
    table.presence.connect(di.id);
    for (const player of [di, eve]) await table.submit(player, { type: "queue" });
    await close();
    vi.setSystemTime(Date.now() + 60 * MINUTE);
    const { tables } = await openTables(folder);
    await wait(55_000);
    const restarted = await tables.open(table.state.code);
    expect(idsOf(restarted.state.queue)).toEqual(["cy", "di", "eve"]);
    restarted.presence.connect(di.id);
    await wait(6000);
    expect(idsOf(restarted.state.queue)).toEqual(["di", "eve"]);
  });

  test("an hour in which the server's computer slept is not time away", async () => {
    const { table, closePage } = await queued();
    closePage();
    vi.setSystemTime(Date.now() + 60 * MINUTE);
    await table.submit(bob, { type: "leave" });
    expect(idsOf(table.state.seats)).toEqual(["ann", "cy"]);
  });
});

describe("ready guests", () => {
  test.each([
    ["the owner", ann],
    ["a co-host", eve],
  ])("keep their seats while %s is there, and the starter has 10 minutes once they go", async (_who, host) => {
    const { table, view } = await lobby(bob, cy, di, eve);
    await table.submit(ann, { type: "set_cohost", playerId: eve.id, cohost: true });
    await table.submit(eve, { type: "leave" });
    const closePage = table.presence.connect(host.id);
    const { seq } = table.state;
    await wait(11 * MINUTE);
    expect(await view()).toMatchObject({ seq, deadline: null, lobbyClocks: [] });

    closePage();
    expect(table.view().lobbyClocks).toEqual([{ playerId: "bob", deadline: Date.now() + 10 * MINUTE }]);
    await wait(10 * MINUTE - 1000);
    expect(idsOf(table.state.seats)).toEqual(["bob", "cy", "di"]);
    await wait(1000);
    expect(idsOf((await view()).players)).toEqual(["cy", "di"]);
  });

  test("are still rid of someone who is not ready, though the owner is there", async () => {
    const { table, view } = await lobby(bob, cy);
    table.presence.connect(ann.id);
    await table.submit(di, { type: "join" });
    await wait(10 * MINUTE + 2000);
    expect(idsOf((await view()).players)).toEqual(["bob", "cy"]);
  });
});
