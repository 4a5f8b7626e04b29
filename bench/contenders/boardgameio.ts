import { randomUUID } from "node:crypto";
import { Client } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { ClientProgress, type Contender, peerServer } from "../contender.ts";
import { type Game, newGame, nextMove, SEATS } from "../game.ts";
import { definition } from "./boardgameio-game.ts";

export const boardgameio: Contender = {
  serverArguments: peerServer("boardgameio"),
  async openTable(port) {
    const matchID = randomUUID();
    const progress = new ClientProgress();
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const clients = SEATS.map((seat) => {
      const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
      const client = Client({
        game: definition,
        numPlayers: SEATS.length,
        matchID,
        playerID: String(seat),
        multiplayer,
        debug: false,
      });
      client.subscribe((state: { G: Game } | null) => state && progress.note(seat, state.G.moves));
      client.start();
      return client;
    });
    await progress.allReach(0);
    return {
      step() {
        const game = clients[0]?.getState()?.G ?? newGame();
        clients[game.turn]?.moves.move?.(nextMove(game));
        return progress.allReach(game.moves + 1);
      },
      close() {
        for (const client of clients) client.stop();
      },
    };
  },
};
