import Database from "better-sqlite3";
import type { Command } from "../../../src/game/commands.ts";
import { firstPerilLabel, rollLabel } from "../../../src/game/round.ts";
import { draw } from "../../../src/records/dice.ts";
import { sqliteFileIn } from "../../../src/store/database/sqlite.ts";
import type { Client } from "../../support/client.ts";
import type { ServerProcess } from "../../support/server-process.ts";
import type { Game } from "./sample-game.ts";

/** A table on a real server, played through the API by these clients, in the order of their seats. */
export function servedGame(server: ServerProcess, code: string, clients: Client[]): Game {
  const view = () => clients[0].view(code);

  /** The server's dice cannot be set. With the game's seed, though, we can find a nonce that gives the face. */
  async function nonceFor({ type }: Command, face: number) {
    const { game, round, die, players } = await view();
    const database = new Database(sqliteFileIn(server.data), { readonly: true });
    const seed = database.prepare("select seed from games where table_code = ? and number = ?").pluck().get(code, game);
    database.close();
    const drawn = (nonce: string) =>
      type === "start"
        ? draw(seed, firstPerilLabel(nonce), players.length)
        : draw(seed, rollLabel(round, [{ playerId: "", nonce }]), die);
    let attempt = 0;
    while (drawn(String(attempt)) !== face) attempt++;
    return String(attempt);
  }

  return {
    view,
    send: async (seat, command, face) =>
      clients[seat].send(code, { ...command, nonce: face && (await nonceFor(command, face)) }),
    skip: (milliseconds) => server.skip(milliseconds),
  };
}
