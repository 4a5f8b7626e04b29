import { expect, onTestFinished, test, vi } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";
import { MOST_REPORTS, REPORTS_KEPT_FOR } from "./reports.ts";

function fakeDate() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => {
    vi.useRealTimers();
  });
}

async function insertMany(store, table: string, count: number, rowAt: (index: number) => object) {
  for (let from = 0; from < count; from += 1000) {
    const rows = Array.from({ length: Math.min(1000, count - from) }, (_, index) => rowAt(from + index));
    await store.query.insertInto(table).values(rows).execute();
  }
}

onEveryDatabase((openStore) => {
  test("a link lasts fifteen minutes and a session twelve hours, and neither is stored", async () => {
    const store = await openStore();
    const { keys } = store.moderation;
    fakeDate();
    const [used, unused] = [await keys.createLink(), await keys.createLink()];
    vi.advanceTimersByTime(15 * 60_000 - 1);
    const token = await keys.claim(used);
    const stored = JSON.stringify(await store.query.selectFrom("operator_keys").selectAll().execute());
    expect([used, unused, token].filter((secret) => stored.includes(secret))).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(await keys.claim(unused)).toBeUndefined();
    vi.advanceTimersByTime(12 * 3_600_000 - 2);
    expect(await keys.isSession(token)).toBe(true);
    vi.advanceTimersByTime(1);
    expect(await keys.isSession(token)).toBe(false);
  });

  test("a search pages through every match once, newest first, whatever its case and ornaments", async () => {
    const store = await openStore();
    const names = ["ZOË", "𝓩𝓸𝓮 two", "zoe three"];
    // Many share a moment, so that pages end among equal times.
    await insertMany(store, "players", 1200, (index) => ({
      id: `p${index}`,
      name: index % 20 ? "Ann" : names[index % 3],
      created_at: Math.floor(index / 70),
    }));
    const pages = [];
    do pages.push(await store.moderation.directory.players({ search: "Zoe", after: pages.at(-1)?.next }));
    while (pages.at(-1).next);
    expect(pages.map(({ rows }) => rows.length)).toEqual([25, 25, 10]);
    const found = pages.flatMap(({ rows }) => rows);
    expect(new Set(found.map(({ id }) => id)).size).toBe(60);
    expect(found).toEqual(found.toSorted((a, b) => b.createdAt - a.createdAt));
  });

  test("a long search lets other work run as it goes", async () => {
    const store = await openStore();
    await insertMany(store, "players", 3000, (index) => ({ id: `p${index}`, name: "Ann", created_at: index }));
    let turns = 0;
    const count = () => {
      turns++;
      timer = setImmediate(count);
    };
    let timer = setImmediate(count);
    expect(await store.moderation.directory.players({ search: "nobody" })).toEqual({ rows: [], next: null });
    clearImmediate(timer);
    expect(turns).toBeGreaterThanOrEqual(10);
  });

  test("tables are found by code, name, and their owner's name or id", async () => {
    const store = await openStore();
    const { id } = await store.players.create("Olga");
    await store.query
      .insertInto("tables")
      .values([
        { code: "BCDFGH", name: "Club Rouge", owner_id: id, created_at: 1 },
        { code: "JKMNPQ", name: "Elsewhere", owner_id: "another", created_at: 2 },
      ])
      .execute();
    for (const search of ["bcdfgh", "ROUGE", "olg", id]) {
      expect((await store.moderation.directory.tables({ search })).rows).toMatchObject([{ code: "BCDFGH" }]);
    }
  });

  test("when reports are full only repeats are taken, until old ones go", async () => {
    const store = await openStore();
    const { reports } = store.moderation;
    const report = { about: "name", player_id: "p", table_code: "T", shown: "Rude" };
    await insertMany(store, "reports", MOST_REPORTS - 1, (index) => ({
      ...report,
      id: `r${index}`,
      times: 1,
      reported_at: 1,
    }));
    expect([
      await reports.add(report),
      await reports.add({ ...report, shown: "Ruder" }),
      await reports.add(report),
    ]).toEqual([true, false, true]);
    const first = await reports.page(undefined);
    const both = [...first.rows, ...(await reports.page(first.next)).rows];
    expect(new Set(both.map(({ id }) => id)).size).toBe(50);

    await reports.removeOld(REPORTS_KEPT_FOR + 2);
    expect((await reports.page(undefined)).rows).toMatchObject([{ shown: "Rude", times: 2 }]);
  });
});
