import { expect, onTestFinished, test, vi } from "vitest";
import { onEveryDatabase } from "../../test/support/stores.ts";
import { ALL_TIME } from "../store/club/standings-queries.ts";
import { randomSeed } from "../tables/live/seeded-dice.ts";
import { Tables } from "../tables/tables.ts";
import { Clubs } from "./clubs.ts";
import { syncTable } from "./table-sync.ts";

function setTime(iso: string) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(iso) });
  onTestFinished(() => {
    vi.useRealTimers();
  });
}

onEveryDatabase((openStore) => {
  /** Nothing sweeps the clubs unless the test does. */
  async function openClub(timeZone = "UTC") {
    const store = await openStore();
    const errors: unknown[] = [];
    const onError = (error: unknown) => errors.push(error);
    const tables = await Tables.start({ store, newSeed: randomSeed, limitCommand: () => undefined, onError });
    onTestFinished(async () => {
      await tables.close();
      expect(errors).toEqual([]);
    });
    const deps = { store, tables, onError };
    const clubs = new Clubs(deps);
    const [ann, bob] = [await store.players.create("Ann"), await store.players.create("Bob")];
    const { code } = await store.clubs.create({ name: "The Crypt", ownerId: ann.id, timeZone });
    const current = () => store.clubs.find(code);
    const send = async (command) => clubs.submit(await current(), ann.id, command);
    const table = await tables.create({ name: "Ann's", ownerId: ann.id });
    const addTable = () => send({ type: "add_table", tableCode: table.state.code });
    const unsynced = () => store.clubs.tables.unsynced("", 10);
    return { deps, store, clubs, ann, bob, code, current, send, table, addTable, unsynced };
  }

  test("the sweep gives a table a ban that a crash left in the club's rows alone", async () => {
    const { store, clubs, bob, code, table, addTable, unsynced } = await openClub();
    await addTable();
    await table.submit(bob, { type: "join" });
    expect(await unsynced()).toEqual([]);

    await store.clubs.people.ban(code, bob.id, undefined);
    await clubs.sweep();
    expect(table.state).toMatchObject({ seats: [], banned: [{ id: bob.id, byClub: true }] });
    expect(await unsynced()).toEqual([]);
  });

  test("a table that left just before a crash is freed, even if another club takes it first", async () => {
    const { store, clubs, ann, bob, code, send, table, addTable, unsynced } = await openClub();
    await addTable();
    await send({ type: "ban", playerId: bob.id });
    await table.changeProjections(async () => ({
      fact: { type: "club_set", clubCode: null },
      projections: [{ kind: "club_left", clubCode: code, at: Date.now() }],
    }));
    expect(await unsynced()).toEqual([table.state.code]);

    const other = await store.clubs.create({ name: "Other", ownerId: ann.id, timeZone: "UTC" });
    await clubs.submit(other, ann.id, { type: "add_table", tableCode: table.state.code });
    expect(table.state).toMatchObject({ clubCode: other.code, banned: [] });
    expect(await unsynced()).toEqual([]);
  });

  test("a ban that is lifted while a table is being synced does not stay there", async () => {
    const { deps, store, bob, code, table, addTable, unsynced } = await openClub();
    await addTable();
    const { people } = store.clubs;
    await people.ban(code, bob.id, undefined);
    const stale = await people.bans(code);
    vi.spyOn(people, "bans").mockImplementationOnce(async () => {
      // A peer lifts it, finds nothing to undo at the table, and marks it as synced.
      await people.remove(code, bob.id, "banned");
      await store.query
        .updateTable("club_tables")
        .set((it) => ({ told: it.ref("changes") }))
        .execute();
      return stale;
    });
    await syncTable(deps, table.state.code);
    expect(table.state.banned).toEqual([]);
    expect(await unsynced()).toEqual([]);
  });

  test("telling a table again writes nothing to its log", async () => {
    const { deps, bob, send, table, addTable } = await openClub();
    await addTable();
    await send({ type: "ban", playerId: bob.id, hide: true });
    const { seq } = table.state;
    await syncTable(deps, table.state.code);
    expect(table.state.seq).toBe(seq);
  });

  test("a table that a night has claimed cannot leave", async () => {
    const { store, clubs, table, addTable } = await openClub();
    await addTable();
    await store.query.insertInto("reserved_tables").values({ table_code: table.state.code, night_code: "N" }).execute();
    expect(await clubs.removeTable(table)).toMatchObject({ reason: "table_in_use_by_night" });
  });

  test("a club bans 200 at most, and a new table is given them all", async () => {
    const { store, code, bob, send, table, addTable } = await openClub();
    const trolls = await Promise.all(Array.from({ length: 200 }, () => store.players.create("Troll")));
    await Promise.all(trolls.map(({ id }) => store.clubs.people.ban(code, id, undefined)));
    expect(await send({ type: "ban", playerId: bob.id })).toMatchObject({ reason: "club_bans_full" });
    expect(await send({ type: "ban", playerId: trolls[0].id, hide: true })).toBeUndefined();
    await addTable();
    expect(table.state.banned).toHaveLength(200);
  });

  test("an invite lasts a day", async () => {
    setTime("2027-01-10T12:00Z");
    const { clubs, current, table } = await openClub();
    const { invite, expiresAt } = await clubs.invite(await current());
    expect(expiresAt).toBe(Date.parse("2027-01-11T12:00Z"));
    vi.setSystemTime(expiresAt);
    expect(await clubs.addTableByInvite(table, invite)).toMatchObject({ reason: "invite_expired" });
  });

  test("seasons close at midnight in the club's zone, once between two servers and once after months down", async () => {
    setTime("2027-02-20T12:00Z");
    const { deps, store, clubs, code, current, send } = await openClub();
    const sweepAt = async (iso: string) => {
      vi.setSystemTime(new Date(iso));
      await Promise.all([clubs.sweep(), new Clubs(deps).sweep()]);
      const { number, beganAt, endsAt } = (await current()).season;
      return [number, ...[beganAt, endsAt].map((time) => time && new Date(time).toISOString().slice(5, 16))];
    };
    await send({ type: "set_seasons", timeZone: "America/Los_Angeles", monthly: true });

    expect(await sweepAt("2027-03-01T07:59:59Z")).toEqual([1, "02-20T12:00", "03-01T08:00"]);
    expect(await sweepAt("2027-03-01T08:00:00Z")).toEqual([2, "03-01T08:00", "04-01T07:00"]);
    expect(await sweepAt("2027-08-15T00:00:00Z")).toEqual([3, "04-01T07:00", "09-01T07:00"]);
    await send({ type: "close_season", season: 3 });
    expect(await sweepAt("2027-08-16T00:00:00Z")).toEqual([4, "08-15T00:00", "09-01T07:00"]);
    await send({ type: "set_seasons", timeZone: "America/Los_Angeles", monthly: false });
    expect(await sweepAt("2027-10-02T00:00:00Z")).toEqual([4, "08-15T00:00", null]);

    expect(await store.clubs.seasons.past(code, 0, 2)).toMatchObject({
      seasons: [{ number: 3 }, { number: 2 }],
      next: 2,
    });
    expect(await store.clubs.seasons.past(code, 2, 2)).toMatchObject({ seasons: [{ number: 1 }], next: null });
  });

  test("an owner who closes an overdue season before the sweep does closes only that one", async () => {
    setTime("2027-02-20T12:00Z");
    const { clubs, current, send } = await openClub();
    await send({ type: "set_seasons", timeZone: "UTC", monthly: true });
    vi.setSystemTime(new Date("2027-03-05T12:00Z"));
    await send({ type: "close_season", season: 1 });
    await clubs.sweep();
    expect((await current()).season).toMatchObject({ number: 2, endsAt: Date.parse("2027-04-01T00:00Z") });
  });

  test("an avatar's earlier games at two tables are one row, and a ban by either old id holds at both", async () => {
    const { deps, store, ann, code, send } = await openClub();
    const [tables, oldIds] = [[], []];
    for (const name of ["North", "South"]) {
      const table = await deps.tables.create({ name, ownerId: ann.id, rules: { pace: "instant" } });
      const avatar = await store.avatars.playerFor(table.state.code, "the-same-key", "Ava");
      for (const player of [avatar, ann]) await table.submit(player, { type: "join" });
      await table.submit(ann, { type: "ready", ready: true });
      await table.submit(avatar, { type: "start" });
      await table.submit(ann, { type: "leave" });
      expect(await send({ type: "ban", playerId: avatar.id })).toMatchObject({ reason: "no_such_player" });
      await send({ type: "add_table", tableCode: table.state.code });
      tables.push(table);
      oldIds.push(avatar.id);
    }
    const { rows } = await store.clubs.standings.page(code, ALL_TIME, 0, 10);
    expect(rows).toMatchObject([
      { name: "Ava", wins: 2, losses: 0 },
      { name: "Ann", wins: 0, losses: 2 },
    ]);
    for (const playerId of oldIds) {
      await send({ type: "ban", playerId });
      for (const { state } of tables) expect(state).toMatchObject({ seats: [], banned: [{ id: rows[0].playerId }] });
      await send({ type: "unban", playerId });
    }
  });

  test("standings go by wins, then nights won, then fewest losses, and pages neither skip nor repeat", async () => {
    const { store, code } = await openClub();
    const best = [
      { player_id: "d", wins: 3, nights_won: 0, losses: 9 },
      { player_id: "c", wins: 2, nights_won: 1, losses: 9 },
      { player_id: "b", wins: 2, nights_won: 0, losses: 1 },
      { player_id: "a", wins: 2, nights_won: 0, losses: 2 },
    ];
    const level = Array.from({ length: 196 }, (_, at) => ({
      player_id: `p${100 + at}`,
      wins: 0,
      nights_won: 0,
      losses: 1,
    }));
    const rows = [...level, ...best].map((row) => ({ ...row, club_code: code, season: ALL_TIME }));
    await store.query.insertInto("club_standings").values(rows).execute();

    const pages = await Promise.all([0, 100].map((offset) => store.clubs.standings.page(code, ALL_TIME, offset, 100)));
    expect(pages.map(({ next }) => next)).toEqual([100, null]);
    const playerIds = pages.flatMap((page) => page.rows.map(({ playerId }) => playerId));
    expect(playerIds).toEqual([...best, ...level].map(({ player_id }) => player_id));
  });
});
