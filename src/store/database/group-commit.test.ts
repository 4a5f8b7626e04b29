import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { Conflict } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import { openSqlite } from "./sqlite.ts";

async function openCommits() {
  const database = await openSqlite(scratchFolder());
  onTestFinished(() => database.close());
  const commits = new GroupCommit(database);
  return {
    commits,
    write: (hash) => commits.write([database.query.insertInto("tokens").values({ hash, player_id: "ann" }).compile()]),
    stored: async () => (await database.query.selectFrom("tokens").select("hash").execute()).map(({ hash }) => hash),
  };
}

test("writes that arrive together share one commit", async () => {
  const { commits, write, stored } = await openCommits();
  await Promise.all(["a", "b", "c"].map(write));
  expect([commits.counts.outcomes.stored, await stored()]).toEqual([1, ["a", "b", "c"]]);
});

test("a conflict fails only the write that caused it", async () => {
  const { write, stored } = await openCommits();
  const results = await Promise.allSettled(["a", "a", "b"].map(write));
  expect(results.map((result) => result.reason)).toEqual([undefined, expect.any(Conflict), undefined]);
  expect(await stored()).toEqual(["a", "b"]);
});
