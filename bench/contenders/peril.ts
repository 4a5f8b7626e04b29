import { WebSocket } from "ws";
import type { Command } from "../../src/game/commands.ts";
import { freeNumbers, pickAtRandom } from "../../src/game/round.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { connect } from "../../src/web/live/connection.ts";
import { randomToken } from "../../src/web/random.ts";
import { type BenchTable, ClientProgress, type Contender } from "../contender.ts";
import { SEATS } from "../game.ts";

export interface Credentials {
  id: string;
  token: string;
}

/** The built server with these flags, and the page's own client sending what the page sends. */
export function perilWith(...flags: string[]): Contender {
  const main = new URL("../../dist/cli/main.js", import.meta.url).pathname;
  return {
    serverArguments: (port, data) => [main, "serve", "--port", String(port), "--data", data, ...flags],
    openTable,
  };
}

export const peril = perilWith("--no-rate-limit");

/** With its limits on. A request counts as coming from the address that `headersOf` gives it. */
export const publicPeril = perilWith("--trust-proxy", "loopback");

/** Every other player connects to `otherPort`. */
export async function openTable(port: number, otherPort = port): Promise<BenchTable> {
  const { players, code } = await seatFour(port);
  const progress = new ClientProgress();
  let view: TableView;
  const connections = new Map(
    players.map((player, seat) => {
      const note = (latest: TableView): void => {
        if (seat === 0) view = latest;
        progress.note(seat, latest.seq);
      };
      return [
        player.id,
        connect(() => socketTo(seat % 2 ? otherPort : port, code, player), { onView: note, onUpdate: note }),
      ];
    }),
  );
  await progress.allReach(0);
  return {
    step() {
      const [playerId, command] = nextCommand(view);
      connections
        .get(playerId)
        ?.send(command)
        .then((refusal) => {
          if (refusal && refusal.code !== "unavailable") throw new Error(refusal.message);
        });
      return progress.allReach(view.seq + 1);
    },
    close() {
      for (const connection of connections.values()) connection.close();
    },
  };
}

export async function post<Answer>(
  port: number,
  path: string,
  body: object,
  player?: Credentials,
  visitor?: number,
): Promise<Answer> {
  const headers = headersOf(player, visitor);
  const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

export async function seatFour(port: number): Promise<{ players: Credentials[]; code: string }> {
  const players = await Promise.all(
    SEATS.map((seat) => post<Credentials>(port, "players", { name: `Player ${seat}` })),
  );
  const { code } = await post<TableView>(port, "tables", { rules: { pace: "instant" } }, players[0]);
  for (const player of players) await post(port, `tables/${code}/commands`, { type: "join" }, player);
  return { players, code };
}

export function socketTo(port: number, code: string, player?: Credentials, visitor?: number): WebSocket {
  return new WebSocket(`ws://127.0.0.1:${port}/api/tables/${code}/live`, { headers: headersOf(player, visitor) });
}

/** Each `visitor` number has an address of its own, as a proxy would name it. */
export function headersOf(player?: Credentials, visitor?: number): Record<string, string> {
  return {
    ...(player && { authorization: `Bearer ${player.token}` }),
    ...(visitor !== undefined && { "x-forwarded-for": `127.1.${visitor >> 8}.${visitor & 255}` }),
  };
}

export function nextCommand(view: TableView): [playerId: string, Command] {
  const { game, round, players, starterId, waitingFor } = view;
  const nonce = randomToken();
  if (view.phase === "lobby") {
    const unready = players.find(({ id, ready }) => !ready && id !== starterId);
    return unready ? [unready.id, { type: "ready", ready: true }] : [starterId ?? "", { type: "start", nonce }];
  }
  if (view.phase === "rolling") return [waitingFor[0] ?? "", { type: "roll", game, round, nonce }];
  const numbers = pickAtRandom(freeNumbers(players, view.die ?? 0), view.picksEach ?? 0, Math.random);
  return [waitingFor[0] ?? "", { type: "pick", numbers, game, round, nonce }];
}
