import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { definition } from "./boardgameio-game.ts";

const server = Server({ games: [definition], origins: [Origins.LOCALHOST] });
// Not `run`, which would listen on every address. All that it adds is the lobby's routes.
server.app.listen(Number(process.argv[2]), "127.0.0.1");
