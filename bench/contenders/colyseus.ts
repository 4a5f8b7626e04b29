import { Client, type Room } from "colyseus.js";
import { ClientProgress, type Contender, peerServer } from "../contender.ts";
import { type Game, nextMove, SEATS } from "../game.ts";

export const colyseus: Contender = {
  serverArguments: peerServer("colyseus"),
  async openTable(port) {
    const client = new Client(`ws://127.0.0.1:${port}`);
    const progress = new ClientProgress();
    const follow = (room: Room<Game>, seat: number): Room<Game> => {
      room.onStateChange((state) => progress.note(seat, state.moves));
      return room;
    };
    const first = follow(await client.create<Game>("table", { seat: 0 }), 0);
    const rooms = [first];
    for (const seat of SEATS.slice(1)) rooms.push(follow(await client.joinById<Game>(first.roomId, { seat }), seat));
    await progress.allReach(0);
    return {
      step() {
        rooms[first.state.turn]?.send("move", nextMove(first.state));
        return progress.allReach(first.state.moves + 1);
      },
      close() {
        for (const room of rooms) room.connection.close();
      },
    };
  },
};
