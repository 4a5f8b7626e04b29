import { expect, test } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";
import { mentionsFromLogs, wipesFromLogs } from "./rows-from-logs.ts";

onEveryDatabase((openStore) => {
  async function withLog(facts) {
    const { query, logs, shared } = await openStore();
    const projections = [{ kind: "table", name: "T", ownerId: "owner", practice: false, at: 0 }];
    await logs.append({ code: "T", after: 0, at: 0, facts, commandKey: null, projections });
    return { query, kind: shared ? "postgres" : "sqlite" };
  }

  test("an old log's owner and every human whom it names are found, whatever their names hold", async () => {
    const database = await withLog([
      { type: "joined", name: '"playerId":"nobody" \u0000 \ud83c', playerId: "ann" },
      { type: "joined", playerId: "bot-1", name: "Bot" },
      { type: "queued", playerId: "bob", name: "Bob" },
      { type: "ban_set", playerId: "cy", banned: true },
      { type: "profile_changed", playerId: "ann", name: "Ann" },
      { type: "table_renamed", name: '"type":"joined"' },
    ]);
    await database.query.deleteFrom("mentions").execute();
    await database.query.executeQuery(mentionsFromLogs(database).compile());
    const rows = await database.query.selectFrom("mentions").select("player_id").orderBy("player_id").execute();
    expect(rows.map(({ player_id }) => player_id)).toEqual(["ann", "bob", "cy", "owner"]);
  });

  test("an old leaderboard's rows belong to its last wipe", async () => {
    const hows = ["wiped", "imported", "wiped", "imported"];
    const database = await withLog(hows.map((how) => ({ type: "leaderboard_changed", how })));
    const { query } = database;
    const rows = ["T", "U"].map((table_code) => ({ table_code, player_id: "ann", wins: 1, losses: 0 }));
    await query.insertInto("standings").values(rows).execute();
    for (const step of wipesFromLogs(database)) await query.executeQuery(step.compile());
    expect(await query.selectFrom("wipes").selectAll().execute()).toEqual([{ table_code: "T", seq: 3, cleared: 1 }]);
    const editions = await query.selectFrom("standings").select("edition").orderBy("table_code").execute();
    expect(editions).toEqual([{ edition: 3 }, { edition: 0 }]);
  });
});
