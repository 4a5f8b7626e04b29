import { expect, test } from "vitest";
import { PARTS, rezTable } from "../support/terminal-region.ts";

test("the leaderboard shows the new name of someone who has lost their seat", async () => {
  const { server, terminal, avatars, start, command, idOf } = await rezTable({ parts: PARTS, names: ["Ann", "Bo"] });
  await start();
  const playerId = await idOf(avatars[1]);
  await command({ type: "kick", playerId: await idOf(avatars[0]) });
  await command({ type: "reset", what: "game" });
  await terminal.settle();
  expect(terminal.texts.get(PARTS.leaderboard)).toContain("Bo 1W 0L");
  await server.store.players.rename(playerId, "Boris");
  await terminal.next();
  expect(terminal.texts.get(PARTS.leaderboard)).toContain("Boris 1W 0L");
});
