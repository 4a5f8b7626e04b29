import { describe, expect, onTestFinished, test } from "vitest";
import { onEveryDatabase } from "../../test/support/stores.ts";
import { replay } from "../game/evolve.ts";
import { Tables } from "./tables.ts";

onEveryDatabase((openStore) => {
  /** Zed and Yan sit at Ann's table. */
  async function setUp() {
    const store = await openStore();
    const onError = (error) => expect.fail(String(error));
    const tables = await Tables.start({ store, newSeed: () => "0".repeat(64), limitCommand: () => undefined, onError });
    onTestFinished(() => tables.close());
    const [ann, zed, yan] = await Promise.all(["Ann", "Zed", "Yan"].map((name) => store.players.create(name)));
    const picture = await store.pictures.set(zed.id, { mediaType: "image/png", bytes: Buffer.from("zed") });
    const table = await tables.create({ name: "Ann's table", ownerId: ann.id });
    for (const player of [zed, yan]) await table.submit(player, { type: "join" });
    const { code } = table.state;
    const stored = async () => JSON.stringify(await store.logs.events(code, 0));
    return { store, tables, removals: tables.removals, table, code, stored, ann, zed, yan, picture };
  }

  test.each(["the club's", "the merged"])("what is done to %s player of an avatar reaches both", async (which) => {
    const { store, removals, table, stored, zed, picture } = await setUp();
    const inClub = await store.players.create("Zed");
    await store.query.updateTable("players").set({ merged_into: inClub.id }).where("id", "=", zed.id).execute();
    const id = which === "the merged" ? zed.id : inClub.id;
    const both = () => Promise.all([zed, inClub].map((each) => store.moderation.directory.player(each.id)));

    await removals.removeName(id);
    await removals.removePicture(id);
    expect(await stored()).not.toMatch(new RegExp(`"Zed"|${picture}`));
    await store.moderation.setBanned(id, true);
    await removals.unseatEverywhere(id);
    expect(table.state.seats).toMatchObject([{ name: "Yan" }]);
    expect(await both()).toMatchObject(Array(2).fill({ name: "Unnamed player", picture: null, banned: true }));
    await store.moderation.setBanned(id, false);
    await removals.erasePlayer(id);
    expect(await both()).toMatchObject(Array(2).fill({ banned: false, erased: true }));
  });

  describe("removing", () => {
    test("a name leaves the picture and the seat, and the player can choose another", async () => {
      const { store, tables, removals, table, stored, zed, picture } = await setUp();
      await removals.removeName(zed.id);
      expect(await stored()).not.toContain('"Zed"');
      expect(table.state.seats[0]).toMatchObject({ name: "Unnamed player", picture });
      await tables.changeProfile(zed.id, () => store.players.rename(zed.id, "Kind").then(() => zed));
      expect(table.state.seats[0].name).toBe("Kind");
    });

    test("a picture leaves the name", async () => {
      const { store, removals, table, stored, zed, picture } = await setUp();
      await removals.removePicture(zed.id);
      expect(await stored()).not.toContain(picture);
      expect(await store.pictures.withId(picture)).toBeUndefined();
      expect(table.state.seats[0]).toMatchObject({ name: "Zed", picture: null });
    });

    test("an owner's name renames only the tables that are named after them", async () => {
      const { tables, removals, table, ann } = await setUp();
      const [club, den] = await Promise.all(
        ["Club Rouge", "The den of ANN"].map((name) => tables.create({ name, ownerId: ann.id })),
      );
      await den.submit(ann, { type: "join" });
      await removals.removeName(ann.id);
      expect([table, club, den].map(({ state }) => state.name)).toEqual([
        "Unnamed table",
        "Club Rouge",
        "Unnamed table",
      ]);
    });

    test("a table's name takes it out of the log too", async () => {
      const { removals, table, code, stored } = await setUp();
      await removals.removeTableName(code);
      expect(table.state.name).toBe("Unnamed table");
      expect(await stored()).not.toContain("Ann's");
    });

    test("a player from every seat keeps their name", async () => {
      const { removals, table, stored, zed } = await setUp();
      await removals.unseatEverywhere(zed.id);
      expect(table.state.seats).toMatchObject([{ name: "Yan" }]);
      expect(await stored()).toContain('"name":"Zed","reason":"kicked"');
    });
  });

  test("a hiding ban reads as done at once, and the log follows", async () => {
    const { store, removals, table, code, stored, ann, zed } = await setUp();
    await table.submit(ann, { type: "kick", playerId: zed.id, ban: true, hide: true });
    const shown = JSON.stringify(await store.rewrites.events(code, 0));
    expect(shown).not.toContain('"Zed"');
    removals.resume();
    await expect.poll(stored).toBe(shown);
  });

  test("two erasures at once both reach the events that they share, and the log still folds into the table", async () => {
    const { store, removals, table, code, stored, ann, zed, yan } = await setUp();
    for (const player of [zed, yan]) await table.submit(player, { type: "ready", ready: true });
    await table.submit(ann, { type: "start" });
    await Promise.all([zed, yan].map(({ id }) => removals.erasePlayer(id)));
    expect(await stored()).not.toMatch(/"Zed"|"Yan"/);
    expect(replay(await store.logs.events(code, 0))).toEqual(table.state);
  });

  test("what was under way at an erasure does not bring the player back", async () => {
    const { store, removals, table, stored, zed } = await setUp();
    await removals.erasePlayer(zed.id);
    await store.players.rename(zed.id, "Zed");
    const picture = await store.pictures.set(zed.id, { mediaType: "image/png", bytes: Buffer.from("late") });
    await table.amend(async (draft) => {
      draft.add({ type: "joined", playerId: zed.id, name: "Zed", bot: false });
      return [];
    });
    removals.resume();
    await expect.poll(stored).not.toContain('"Zed"');
    expect(table.state.seats).toMatchObject([{ name: "Yan" }]);
    expect(await store.players.withId(zed.id)).toEqual({ id: zed.id, name: "Erased player", picture: null });
    expect(await store.pictures.withId(picture)).toBeUndefined();
  });
});
