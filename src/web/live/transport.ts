import { get } from "../api.ts";
import { type Connection, connect, type Listener, type Socket } from "./connection.ts";

/** How long WebSockets may stay silent before waiting requests are tried. */
const FALL_BACK_AFTER_MS = 1500;

/** Follows the table at `path` over a WebSocket, or over waiting requests for as long as only they get through. */
export function connectToTable(path: string, watchOnly: boolean, listener: Listener): Connection {
  const url = new URL(`${path}/live?reactions=1${watchOnly ? "&watch=1" : ""}`, document.baseURI);
  const newWebSocket = (): Socket => new WebSocket(url.href.replace(/^http/, "ws"));
  let open = openWebSocket;
  /** Set from when a WebSocket is tried until one has spoken. */
  let silence: ReturnType<typeof setTimeout> | undefined;

  function openWebSocket(): Socket {
    silence ??= setTimeout(() => fallBack().catch(endSilence), FALL_BACK_AFTER_MS);
    const socket = newWebSocket();
    socket.addEventListener("message", endSilence);
    return socket;
  }

  function endSilence(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  async function fallBack(): Promise<void> {
    // In an outage this fails first. A failed import would stay failed until a reload.
    await get("api/server");
    const fallback = silence && (await import("./fallback.ts"));
    if (!fallback || !silence) return;
    endSilence();
    open = () => fallback.pollUntilSocketWorks(path, watchOnly, newWebSocket, returnTo);
    connection.reconnect();
  }

  function returnTo(working: Socket): void {
    open = () => working;
    connection.reconnect();
    open = openWebSocket;
  }

  const connection = connect(() => open(), listener);
  return connection;
}
