import { currentLanguage } from "../../messages/current-language.ts";
import { get } from "../api.ts";
import { randomToken } from "../random.ts";
import { type Connection, connect, type Listener, type Socket } from "./connection.ts";
import { socketsBlocked } from "./socket-trouble.ts";

/** How long WebSockets may stay silent before waiting requests are tried. */
const FALL_BACK_AFTER_MS = 1500;
/** Once one has worked, silence most likely means a restart, when waiting requests would only add to the load. */
const PATIENCE_MS = 8000;

/** Follows the table at `path` over a WebSocket, or over waiting requests for as long as only they get through. */
export function connectToTable(path: string, watchOnly: boolean, listener: Listener): Connection {
  // By `client` the server knows which dead socket a new one replaces.
  const query = `reactions=1&lang=${currentLanguage()}&client=${randomToken()}${randomToken()}${watchOnly ? "&watch=1" : ""}`;
  const url = new URL(`${path}/live?${query}`, document.baseURI);
  const newWebSocket = (after?: number): Socket =>
    new WebSocket(url.href.replace(/^http/, "ws") + (after ? `&after=${after}` : ""));
  let open = openWebSocket;
  let hasWorked = false;
  /** Set from when a WebSocket is tried until one has spoken. */
  let silence: ReturnType<typeof setTimeout> | undefined;

  function openWebSocket(after?: number): Socket {
    if (!silence) ifSilentFor(hasWorked ? PATIENCE_MS : FALL_BACK_AFTER_MS, checkServer);
    const socket = newWebSocket(after);
    socket.addEventListener("message", heard);
    return socket;
  }

  function ifSilentFor(ms: number, act: () => Promise<void>): void {
    silence = setTimeout(() => act().catch(endSilence), ms);
  }

  function heard(): void {
    hasWorked = true;
    socketsBlocked.value = false;
    endSilence();
  }

  function endSilence(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  async function checkServer(): Promise<void> {
    const [checked, askedAt] = [silence, performance.now()];
    // In an outage this fails first. A failed import would stay failed until a reload.
    await get("api/server");
    if (silence !== checked) return;
    if (!hasWorked) return fallBack();
    // The server may have only just come back. The slower its answer, the longer a socket is given.
    ifSilentFor(FALL_BACK_AFTER_MS + 3 * (performance.now() - askedAt), () => get("api/server").then(fallBack));
    connection.probe();
  }

  async function fallBack(): Promise<void> {
    const fallback = silence && (await import("./fallback.ts"));
    if (!fallback || !silence) return;
    endSilence();
    open = () => fallback.pollUntilSocketWorks(path, watchOnly, newWebSocket, returnTo);
    connection.reconnect();
  }

  function returnTo(working: Socket): void {
    heard();
    open = () => working;
    connection.reconnect();
    open = openWebSocket;
  }

  const connection = connect((after) => open(after), listener);
  return connection;
}
