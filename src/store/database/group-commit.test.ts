import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { GroupCommit } from "./group-commit.ts";
import { openSqlite } from "./sqlite.ts";

beforeEach(() => {
  vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  return () => vi.restoreAllMocks();
});

async function openCommits() {
  const database = await openSqlite(scratchFolder());
  onTestFinished(() => database.close());
  const commits = new GroupCommit(database);
  let rows = 0;
  const row = () => database.query.insertInto("tokens").values({ hash: String(rows++), player_id: "ann" });
  return {
    write: (count) => Promise.all(Array.from({ length: count }, () => commits.write([row().compile()]))),
    commitCount: () => commits.counts.outcomes.stored,
    rowCount: async () => (await database.query.selectFrom("tokens").selectAll().execute()).length,
  };
}

test.each([
  [7, 0],
  [8, 1],
  [99, 1],
  [100, 0],
])("%i writes share a commit, and the next waits for company %i times", async (count, waits) => {
  const { write, commitCount, rowCount } = await openCommits();
  await write(count);
  expect([commitCount(), await rowCount()]).toEqual([1, count]);
  await write(1);
  await write(1);
  expect(Atomics.wait).toHaveBeenCalledTimes(waits);
});

test("what is decided just after the wait joins the commit that waited", async () => {
  const { write, commitCount, rowCount } = await openCommits();
  await write(8);
  const first = write(1);
  for (let turn = 0; turn < 2; turn++) await setImmediate();
  await Promise.all([first, write(3)]);
  expect([commitCount(), await rowCount()]).toEqual([2, 12]);
});
