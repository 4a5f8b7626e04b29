import { type Client, Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Game, type Move, newGame, play, randomDraw, SEATS } from "../game.ts";

const PlayerState = schema({ id: "string", ready: "boolean", lives: "uint8", picks: ["uint8"] });
const GameState = schema({
  moves: "number",
  phase: "string",
  round: "number",
  die: "uint8",
  peril: "uint8",
  turn: "uint8",
  rolled: "uint8",
  players: [PlayerState],
});

class TableRoom extends Room<Game> {
  override maxClients = SEATS.length;

  override onCreate(): void {
    const { players, ...fields } = newGame();
    const state = Object.assign(new GameState(), fields);
    for (const { id, ready, lives } of players)
      state.players.push(Object.assign(new PlayerState(), { id, ready, lives }));
    this.state = state;
    // Patches go out at once instead of on a timer.
    this.setPatchRate(null);
    this.onMessage("move", (client, move: Move) => {
      if (play(this.state, client.userData, move, randomDraw)) this.broadcastPatch();
    });
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    client.userData = seat;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("table", TableRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
