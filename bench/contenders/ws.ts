import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { ClientProgress, type Contender, peerServer } from "../contender.ts";
import { newGame, nextMove, play, SEATS } from "../game.ts";

export const ws: Contender = {
  serverArguments: peerServer("ws"),
  async openTable(port) {
    const name = randomUUID();
    const progress = new ClientProgress();
    const clients = SEATS.map((seat) => {
      const game = newGame();
      const socket = new WebSocket(`ws://127.0.0.1:${port}/${name}/${seat}`).on("error", () => {});
      socket.on("message", (data) => {
        const frame = JSON.parse(data.toString());
        play(game, frame.seat, frame.move, () => frame.drawn);
        progress.note(seat, frame.moves);
      });
      return { game, socket };
    });
    await Promise.all(clients.map(({ socket }) => once(socket, "open")));
    const game = clients[0]?.game ?? newGame();
    return {
      step() {
        clients[game.turn]?.socket.send(JSON.stringify(nextMove(game)));
        return progress.allReach(game.moves + 1);
      },
      close() {
        for (const { socket } of clients) socket.terminate();
      },
    };
  },
};
