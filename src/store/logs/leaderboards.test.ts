import { expect, test } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";

onEveryDatabase((openStore) => {
  const append = (store, facts, projections = []) =>
    store.logs.append({ code: "TABLE2", after: 0, at: 0, facts, commandKey: null, projections });

  test("a wipe is found whatever other fields it has, and a name is never taken for one", async () => {
    const store = await openStore();
    await append(store, [
      { type: "leaderboard_changed", how: "wiped" },
      { byId: "ann", how: "wiped", type: "leaderboard_changed" },
      { type: "leaderboard_changed", how: "imported" },
      { type: "joined", playerId: "bob", name: '{"type":"leaderboard_changed","how":"wiped"}', bot: false },
    ]);
    expect(await store.leaderboards.edition("TABLE2")).toBe("TABLE2#2");
  });

  test("two imported rows may add to one player", async () => {
    const store = await openStore();
    const gain = { wins: 2, losses: 1 };
    const rows = ["old-1", "old-2"].map((id) => ({ id, name: id, ...gain, holderId: "ann", gain }));
    await append(store, [], [{ kind: "imported", rows }]);
    expect(await store.leaderboards.all("TABLE2")).toMatchObject([{ playerId: "ann", wins: 4, losses: 2 }]);
  });
});
