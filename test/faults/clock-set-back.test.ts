import { beforeEach, describe, expect, test, vi } from "vitest";
import { ann, botsGame, fakeClock, openTables, pass } from "../support/live-tables.ts";

beforeEach(fakeClock);

describe("when the server's clock is set back an hour", () => {
  const setBack = () => vi.setSystemTime(Date.now() - 3_600_000);

  test("bots play on", async () => {
    const table = await botsGame((await openTables()).tables, { pace: "brisk", lives: 1 });
    await pass(1000);
    setBack();
    await pass(60_000);
    expect(table.state.game).toBe(2);
  });

  test("they play on after a restart too", async () => {
    const first = await openTables();
    const { code } = (await botsGame(first.tables, { pace: "brisk", lives: 1 })).state;
    await first.close();
    setBack();
    const table = await (await openTables(first.folder)).tables.open(code);
    await pass(60_000);
    expect(table.state.game).toBe(2);
  });

  test("a turn still lasts about as long as the rules say", async () => {
    const { tables } = await openTables();
    const table = await tables.create({
      name: "Test",
      ownerId: ann.id,
      rules: { picking: "together", turnSeconds: 30 },
    });
    for (const type of ["join", "add_bot", "start"]) await table.submit(ann, { type });
    setBack();
    await pass(25_000);
    expect(table.state.seats[0].out).toBeNull();
    await pass(15_000);
    expect(table.state.lastGame?.winnerId).toBe("bot-1");
  });
});
