import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { firstPerilLabel, rollLabel, withNonce } from "../../src/game/round.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { draw } from "../../src/records/dice.ts";
import { startServer } from "../../src/server/server.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { scratchFolder } from "../support/scratch.ts";

const SEED = "5eed".repeat(16);

/** The address of a server whose seed is known, so that a test can choose each draw by its nonce. */
export async function serverWithKnownDice(): Promise<{ url: string }> {
  const webDirectory = fileURLToPath(new URL("../../dist/web", import.meta.url));
  const settings = { host: "127.0.0.1", port: 0, rateLimit: false, webDirectory };
  const server = await startServer(new Store(await openSqlite(scratchFolder())), settings, () => SEED);
  onTestFinished(server.close);
  return { url: `http://127.0.0.1:${server.port}` };
}

function nonceFor(value: number, sides: number, labelOf: (nonce: string) => string): string {
  for (let tries = 0; ; tries++) if (draw(SEED, labelOf(`n${tries}`), sides) === value) return `n${tries}`;
}

export function startWithPerilOn(seat: number, { players }: TableView) {
  return { type: "start", nonce: nonceFor(seat + 1, players.length, firstPerilLabel) };
}

export function rollOf(value: number, { round, die, nonces, perilId }: TableView) {
  const labelOf = (nonce: string) => rollLabel(round, withNonce(nonces, { playerId: perilId, nonce }));
  return { type: "roll", nonce: nonceFor(value, die, labelOf) };
}

/** Lets a test hold a page at a moment that the server soon moves on from. It applies from the page's next load. */
export async function pausableUpdates(page: Page) {
  let lastSeq = Number.POSITIVE_INFINITY;
  let waiting: { seq: number; send(): void }[] = [];
  function showUpTo(seq: number) {
    lastSeq = seq;
    for (const update of waiting) if (update.seq <= seq) update.send();
    waiting = waiting.filter((update) => update.seq > seq);
  }
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const frame = JSON.parse(String(message));
      if (!Array.isArray(frame)) return socket.send(message);
      waiting.push({ seq: frame[0], send: () => socket.send(message) });
      showUpTo(lastSeq);
    });
  });
  return { showUpTo, resume: () => showUpTo(Number.POSITIVE_INFINITY) };
}
