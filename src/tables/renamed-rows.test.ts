import { beforeEach, expect, test } from "vitest";
import { ann, fakeClock, openTables, pass } from "../../test/support/live-tables.ts";
import { IDLE_CHECK_EVERY, UNLOAD_AFTER } from "./tables.ts";

beforeEach(fakeClock);

/** Pat is on its leaderboard, and has no seat. */
async function tableListingPat() {
  const { tables, store } = await openTables();
  const pat = await store.players.create("Pat");
  const table = await tables.create({ name: "Test", ownerId: ann.id });
  await table.changeProjections(async () => ({
    fact: { type: "leaderboard_changed", how: "merged" },
    projections: [{ kind: "results", results: [{ playerId: pat.id, won: true }] }],
  }));
  /** Gives the types of the events that it cost. */
  async function rename(name: string, at = table) {
    const { code, seq } = at.state;
    await tables.changeProfile(pat.id, () => store.players.rename(pat.id, name).then(() => ({ id: pat.id, name })));
    return (await store.logs.events(code, seq)).map(({ type }) => type);
  }
  return { tables, table, pat, rename };
}

test("a new name costs one event where it is on the leaderboard, seated or not", async () => {
  const { table, pat, rename } = await tableListingPat();
  expect(await rename("Patricia")).toEqual(["leaderboard_edited"]);
  expect(table.view().leaderboardSeq).toBe(table.state.seq);
  await table.submit(pat, { type: "join" });
  expect(await rename("Trish")).toEqual(["profile_changed"]);
});

test("the same name, or a table that does not list the player, costs nothing", async () => {
  const { tables, rename } = await tableListingPat();
  expect(await rename("Pat")).toEqual([]);
  expect(await rename("Patricia", await tables.create({ name: "Other", ownerId: ann.id }))).toEqual([]);
});

test("renaming neither keeps an unwatched table in memory nor writes to it afterwards", async () => {
  const { tables, table, rename } = await tableListingPat();
  for (let time = 0; time <= UNLOAD_AFTER + IDLE_CHECK_EVERY; time += 5000) {
    await rename(`Pat ${time}`);
    await pass(5000);
  }
  expect([await rename("Patricia", table), tables.loadedCount]).toEqual([[], 0]);
});
