import { type WebSocket, WebSocketServer } from "ws";
import { type Game, newGame, play, randomDraw } from "../game.ts";

// The floor: the rules and a broadcast, with no storage, identity or schema.

const tables = new Map<string, { game: Game; sockets: WebSocket[] }>();

new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) }).on("connection", (socket, request) => {
  const [, name = "", seat] = request.url?.split("/") ?? [];
  const table = tables.get(name) ?? { game: newGame(), sockets: [] };
  tables.set(name, table);
  table.sockets.push(socket);
  socket.on("message", (data) => {
    const move = JSON.parse(data.toString());
    let drawn = 0;
    const draw = (sides: number): number => {
      drawn = randomDraw(sides);
      return drawn;
    };
    if (!play(table.game, Number(seat), move, draw)) return;
    const frame = JSON.stringify({ moves: table.game.moves, seat: Number(seat), move, drawn });
    for (const each of table.sockets) each.send(frame);
  });
});
