import { expect, onTestFinished, test } from "vitest";
import { onEveryDatabase } from "../../test/support/stores.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { randomSeed } from "../tables/live/seeded-dice.ts";
import { Tables } from "../tables/tables.ts";
import { joinAvatarsToClub, releaseAvatarsFromClub } from "./avatars.ts";
import { Clubs } from "./clubs.ts";

onEveryDatabase((openStore) => {
  /** A club, and two in-world tables that are not in it, where Olive and Ann have each played a game. */
  async function setUp() {
    const store = await openStore();
    const onError = (error: unknown) => expect.fail(String(error));
    const tables = await Tables.start({ store, newSeed: randomSeed, limitCommand: () => undefined, onError });
    onTestFinished(() => tables.close());
    const deps = { store, tables, onError };
    const clubs = new Clubs(deps);
    const club = await store.clubs.create({
      name: "Crypt",
      ownerId: (await store.players.create("Orla")).id,
      timeZone: "UTC",
    });

    async function rez(ownerId: string) {
      const table = await tables.create({ name: "Table", ownerId, rules: { lives: 1, pace: "instant" } });
      const { code } = table.state;
      const olive = { id: ownerId, name: "Olive" };
      await store.avatars.create(code, "olive", olive);
      await store.terminals.create(code, "object", "olive");
      const ann = await store.avatars.playerFor(code, "ann", "Ann");
      for (const player of [olive, ann]) await table.submit(player, { type: "join" });
      await table.submit(ann, { type: "ready", ready: true });
      await table.submit(olive, { type: "start" });
      await table.submit(ann, { type: "pick", numbers: [1] });
      await table.submit(olive, { type: "pick", numbers: [2] });
      await table.submit(ann, { type: "leave" });
      return table;
    }
    return {
      ...{ deps, store, clubs, club, rezzed: [await rez("first"), await rez("second")] },
      add: async (table: LiveTable) =>
        clubs.addTableByInvite(table, (await store.clubs.invites.create(club.code)).invite),
      idsAt: ({ state }: LiveTable) =>
        Promise.all(["olive", "ann"].map(async (key) => (await store.avatars.find(state.code, key)).id)),
      rowsAt: async ({ state }: LiveTable) => (await store.leaderboards.page(state.code, 0, 10)).rows,
    };
  }

  test("two tables that join at once, each synced several times over, count every game once", async () => {
    const { deps, store, club, rezzed, add, idsAt, rowsAt } = await setUp();
    const joining = (table: LiveTable) => joinAvatarsToClub(deps, table, club.code);
    await Promise.all(rezzed.flatMap((table) => [add(table), joining(table), joining(table)]));
    await Promise.all(rezzed.map(joining));

    const [olive, ann] = await idsAt(rezzed[0]);
    for (const table of rezzed) {
      expect(table.state.ownerId).toBe(olive);
      expect(await rowsAt(table)).toMatchObject([
        { playerId: olive, wins: 1, losses: 0 },
        { playerId: ann, wins: 0, losses: 1 },
      ]);
    }
    expect((await store.clubs.standings.page(club.code, 0, 0, 10)).rows).toMatchObject([
      { playerId: olive, wins: 2, losses: 0 },
      { playerId: ann, wins: 0, losses: 2 },
    ]);
    expect(await store.tallies.of(olive)).toMatchObject({ games: 2, wins: 2 });
    expect((await store.players.tablesOf(olive)).map(({ owned }) => owned)).toEqual([true, true]);
    const cy = await store.avatars.playerFor(rezzed[0].state.code, "cy", "Cy");
    expect(await store.avatars.find(rezzed[1].state.code, "cy")).toMatchObject({ id: cy.id, ofClub: true });
  });

  test("releasing a table again changes nothing, and neither step touches a table in the other state", async () => {
    const { deps, clubs, club, rezzed, add, idsAt, rowsAt } = await setUp();
    const [stays, leaves] = rezzed;
    for (const table of rezzed) await add(table);
    const ofClub = await idsAt(stays);
    await clubs.removeTable(leaves);
    const { seq } = leaves.state;
    await Promise.all([leaves, leaves, stays].map((table) => releaseAvatarsFromClub(deps, table, club.code)));
    await joinAvatarsToClub(deps, leaves, club.code);

    const [olive, ann] = await idsAt(leaves);
    expect([await idsAt(stays), stays.state.ownerId]).toEqual([ofClub, ofClub[0]]);
    expect(ofClub).not.toContain(olive);
    expect(leaves.state).toMatchObject({ seq, ownerId: olive });
    expect(await rowsAt(leaves)).toMatchObject([
      { playerId: olive, wins: 1 },
      { playerId: ann, losses: 1 },
    ]);
  });
});
