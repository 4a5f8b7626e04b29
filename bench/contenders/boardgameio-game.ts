import type { Game as Definition } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { type Game, type Move, newGame, play } from "../game.ts";

export const definition: Definition<Game> = {
  name: "table",
  setup: newGame,
  disableUndo: true,
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  moves: {
    move: {
      // The server's word only, as for every other contender.
      client: false,
      move: ({ G, playerID, random }, move: Move) =>
        play(G, Number(playerID), move, (sides) => random.Die(sides)) ? undefined : INVALID_MOVE,
    },
  },
};
