import { expect, test } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";
import { importPages, LeaderboardBacklog } from "./leaderboard-backlog.ts";
import { ImportPending, LeaderboardReads, readSnapshot } from "./leaderboard-reads.ts";

const oldRows = (count, wins = 1) =>
  Array.from({ length: count }, (_, at) => ({ id: `old-${at}`, name: `Old ${at}`, wins, losses: at }));
const imported = (rows, gains = []) => ({ kind: "imported", pages: importPages(rows), gains });
const won = (playerId) => ({ kind: "results", results: [{ playerId, won: true }] });

onEveryDatabase((openStore) => {
  async function openBoard() {
    const store = await openStore();
    return {
      store,
      ann: await store.players.create("Ann"),
      write: (...projections) =>
        store.logs.append({ code: "T", after: 0, at: 0, facts: [], commandKey: null, projections }),
      rows: async () => (await store.leaderboards.page("T", 0, 1000)).rows,
      stored: async (table) => (await store.query.selectFrom(table).selectAll().execute()).length,
      snapshot: (read) => readSnapshot(store.leaderboards.address, "T", read),
    };
  }

  test("an imported row is replaced, merged and wiped", async () => {
    const { ann, write, rows } = await openBoard();
    await write(imported(oldRows(1, 5)));
    expect(await rows()).toMatchObject([{ wins: 5 }]);
    await write(imported(oldRows(1, 3)));
    expect(await rows()).toEqual([{ playerId: "old-0", name: "Old 0", wins: 3, losses: 0, imported: true }]);
    await write({ kind: "merged", importedId: "old-0", playerId: ann.id, wins: 3, losses: 0 });
    const gain = [ann.id, { wins: 1, losses: 0 }];
    await write(imported(oldRows(1, 5), [gain, gain]));
    expect(await rows()).toEqual([{ playerId: ann.id, name: "Ann", wins: 5, losses: 0 }]);
    await write({ kind: "leaderboard_wiped", seq: 4 });
    expect(await rows()).toEqual([]);
  });

  test("a committed import is never shown in part, and whoever reads next finishes it", async () => {
    const { store, ann, write, rows, stored, snapshot } = await openBoard();
    await write(won(ann.id), imported(oldRows(600)));
    await expect(new LeaderboardReads(store.query, "T").page(0, 10)).rejects.toThrow(ImportPending);
    await expect(snapshot((read) => read.all())).rejects.toThrow(ImportPending);
    expect(await rows()).toHaveLength(601);
    expect(await stored("pending_imports")).toBe(0);
    expect(await snapshot((read) => read.players())).toMatchObject([{ name: "Ann" }]);
  });

  test("a page that a slow peer applies after a removal brings nothing back", async () => {
    const { store, write, rows } = await openBoard();
    await write(imported(oldRows(2)));
    let statements = [];
    const slowCommits = {
      write: async (given) => {
        statements = given;
        await rows();
      },
    };
    await new LeaderboardBacklog({ query: store.query }, slowCommits).applyImports("T");
    await write({ kind: "row_removed", playerId: "old-0" });
    for (const statement of statements) await store.query.executeQuery(statement);
    expect(await rows()).toMatchObject([{ playerId: "old-1" }]);
  });

  test("a wipe hides every row at once, and deleting them later spares what came after it", async () => {
    const { store, ann, write, rows, stored, snapshot } = await openBoard();
    await write(won(ann.id), won(ann.id), imported(oldRows(600)));
    await store.leaderboards.backlog.clear();
    expect(await stored("standings")).toBe(601);
    await write(imported([{ id: "old-late", name: "Late", wins: 1, losses: 0 }]));
    await write({ kind: "leaderboard_wiped", seq: 9 });
    expect(await rows()).toEqual([]);
    expect(await store.leaderboards.tablesListing(ann.id)).toEqual([]);
    expect(await snapshot((read) => Promise.all([read.edition(), read.imports()]))).toEqual(["T#9", []]);

    await write(won(ann.id), imported([{ id: "old-new", name: "New", wins: 0, losses: 0 }]));
    await store.leaderboards.backlog.clear();
    expect(await rows()).toMatchObject([{ name: "Ann", wins: 1 }, { name: "New" }]);
    expect([await stored("standings"), await stored("imports")]).toEqual([2, 1]);
  });

  test("a hidden name stays hidden at that table for as long as the ban", async () => {
    const { store, ann, write, rows } = await openBoard();
    const ban = { playerId: ann.id, tie: "banned" };
    await write(won(ann.id), { kind: "tied", ...ban }, { kind: "name_hidden", playerId: ann.id, name: "Someone" });
    expect(await rows()).toMatchObject([{ name: "Someone" }]);
    expect(await store.leaderboards.tablesListing(ann.id)).toEqual([]);
    await write({ kind: "untied", ...ban });
    expect(await rows()).toMatchObject([{ name: "Ann" }]);
    expect(await store.leaderboards.tablesListing(ann.id)).toEqual(["T"]);
  });
});
