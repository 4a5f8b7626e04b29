import { expect, test } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";

const at = 1_800_000_000_000;
const players = [{ id: "a", name: "Zoë 🎲", bot: false }];

onEveryDatabase((openStore) => {
  test("ended games come newest first, in pages, without the one in play", async () => {
    const { logs, pastGames } = await openStore();
    const won = { type: "game_ended", winnerId: "a" };
    for (const [index, ending] of [won, { type: "game_reset" }, won, undefined].entries()) {
      const [game, after] = [index + 1, index * 2];
      const projections = [
        { kind: "seed", game, seed: "", commitment: "", seq: after },
        { kind: "game_started", game, seq: after + 1 },
        ...(ending ? [{ kind: "game_ended", game, seq: after + 2 }] : []),
      ];
      const facts = [{ type: "game_started", players }, ...(ending ? [ending] : [])];
      await logs.append({ code: "T", after, at, facts, commandKey: null, projections });
    }
    expect(await pastGames.page("T", 2_000_000_000, 2)).toEqual({
      games: [
        { number: 3, endedAt: at, players, winnerId: "a", reset: false },
        { number: 2, endedAt: at, players, winnerId: null, reset: true },
      ],
      next: 2,
    });
    expect(await pastGames.page("T", 2, 2)).toMatchObject({ games: [{ number: 1 }], next: null });
    expect(await pastGames.page("U", 9, 2)).toEqual({ games: [], next: null });
  });
});
