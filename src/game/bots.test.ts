import { expect, test } from "vitest";
import { gameOf, HOST, lobbyOf } from "../../test/support/game.ts";

test("ten bots are all ready, under ten names, and there is no room for another", () => {
  const table = lobbyOf(Array(10).fill("bot"));
  expect(new Set(table.view.players.filter((bot) => bot.ready).map((bot) => bot.name)).size).toBe(10);
  expect(table.attempt(HOST, { type: "add_bot" }).code).toBe("table_full");
});

test("an old prompt to remove a bot cannot hit the one that took its place", () => {
  const table = lobbyOf(["bot"]).kick("bot-1").join("bot");
  expect(table.attempt(HOST, { type: "kick", playerId: "bot-1" }).code).toBe("not_seated");
});

test("the owner may start a game of bots alone, and they play it out", () => {
  const table = lobbyOf(["bot", "bot", "bot"], { rules: { pace: "classic" } }).send(HOST, { type: "start" });
  expect(table.wait(3_600_000).events("game_ended")).toMatchObject([{ byDefault: false, results: [] }]);
});

test("a bot may pick any free number", () => {
  const picked = Array.from({ length: 60 }, (_, index) => {
    const table = gameOf({ ann: 3, "bot-1": 3 }, { seedVariant: index * 7919 })
      .pick("ann", [4])
      .wait(0);
    return table.view.players[1].picks[0];
  });
  expect(new Set(picked)).toEqual(new Set([1, 2, 3, 5, 6]));
});

test("a bot gives no nonce", () => {
  const { log } = lobbyOf(["bot", "bot"]).start().finish();
  expect(log.filter((event) => event.nonce)).toEqual([]);
});
