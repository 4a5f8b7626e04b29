// The table page's own client, event log and leaderboard hook, on as much of a browser as they need.
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { Agent, get } from "node:http";
import { json } from "node:stream/consumers";
import { effect } from "@preact/signals";
import { h, options, render } from "preact";
import { WebSocket } from "ws";
import { openTable, type TableClient } from "../src/web/live/table-client.ts";
import { useLeaderboard } from "../src/web/table/use-leaderboard.ts";

/** What one browser has of its own. */
interface Browser {
  headers: Record<string, string>;
  agent: Agent;
  socket?: WebSocket;
}

export interface Page {
  table: TableClient;
  /** On a WebSocket, with its leaderboard, and with a log that has reached `seq`. */
  isSettled(seq: number): boolean;
}

/** What the pages in this process have asked of the server, leaving out tries that met a closed port. */
export const traffic = { sockets: 0, requests: 0 };

const current = new AsyncLocalStorage<Browser>();

function browser(): Browser {
  const found = current.getStore();
  if (!found) throw new Error("A request came from no page.");
  return found;
}

/** Call it once, before `openPage`. It replaces this process's `fetch`. */
export function actAsBrowsers(port: number): void {
  const origin = `http://127.0.0.1:${port}`;
  // Preact's queues are shared, and would run one page's effects as another's.
  options.debounceRendering = options.requestAnimationFrame = (run) => run();
  Object.assign(globalThis, {
    window: { addEventListener() {} },
    document: { addEventListener() {}, baseURI: `${origin}/` },
    WebSocket: class extends WebSocket {
      constructor(url: string) {
        super(url, { headers: { ...browser().headers, origin } });
        browser().socket = this;
        // A browser's socket has nobody to throw to.
        this.on("error", (error: NodeJS.ErrnoException) => error.code === "ECONNREFUSED" && traffic.sockets--);
        traffic.sockets++;
      }
    },
    async fetch(path: string, { signal }: { signal: AbortSignal }) {
      const { headers, agent } = browser();
      const request = get(`${origin}/${path}`, { headers, agent, signal });
      request.on("error", (error: NodeJS.ErrnoException) => error.code === "ECONNREFUSED" && traffic.requests--);
      traffic.requests++;
      const [response] = await once(request, "response");
      return { ok: response.statusCode < 300, json: () => json(response) };
    },
  });
}

export function openPage(code: string, headers: Record<string, string>): Page {
  const own: Browser = { headers, agent: new Agent({ keepAlive: true, maxSockets: 6 }) };
  const table = current.run(own, () => openTable(code));
  let hasLeaderboard = false;

  function Leaderboard({ seq, live }: { seq: number; live: boolean }): null {
    hasLeaderboard = useLeaderboard(code, seq, live).rows !== null;
    return null;
  }

  const root = {} as Element;
  effect(() => {
    const [view, live] = [table.view.value, table.connectionState.value === "live"];
    if (view) current.run(own, () => render(h(Leaderboard, { seq: view.leaderboardSeq, live }), root));
  });
  return {
    table,
    isSettled: (seq) =>
      table.connectionState.peek() === "live" &&
      own.socket?.readyState === WebSocket.OPEN &&
      hasLeaderboard &&
      (table.log.peek().at(-1)?.seq ?? 0) >= seq,
  };
}
