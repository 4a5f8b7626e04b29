import type { ClientFrame, ServerFrame } from "../../protocol/frames.ts";
import type { Socket } from "./connection.ts";
import { PollingSocket } from "./polling-socket.ts";
import { socketsBlocked } from "./socket-trouble.ts";

const FIRST_TRY_MS = 2000;
const LONGEST_TRY_MS = 30_000;

/** Gives a socket made of waiting requests. While it is open, real ones are tried, and `onWorks` gets the first that works. */
export function pollUntilSocketWorks(
  path: string,
  watchOnly: boolean,
  newWebSocket: () => Socket,
  onWorks: (socket: Socket) => void,
): Socket {
  let trial: Socket | undefined;
  let polled = false;
  /** Even a refusal shows that WebSockets get through. */
  let trialSpoke = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A try lasts until the next begins, so a slow network is given ever longer. */
  function tryFor(ms: number): void {
    trial?.close();
    timer = setTimeout(() => {
      // Not at the first failure, which a slow network or an outage could explain.
      socketsBlocked.value = polled && !trialSpoke;
      tryFor(Math.min(ms * 2, LONGEST_TRY_MS));
    }, ms);
    try {
      const socket = newWebSocket();
      trial = socket;
      socket.addEventListener("message", ({ data }) => socket === trial && adopt(socket, JSON.parse(String(data))));
    } catch {
      // A browser's policy may forbid WebSockets outright.
    }
  }

  function adopt(socket: Socket, frame: ServerFrame): void {
    trialSpoke = true;
    if (Array.isArray(frame) || frame.type !== "view") return;
    trial = undefined;
    onWorks(socket);
    // Its new listener has missed the first view.
    socket.send(JSON.stringify({ type: "sync" } satisfies ClientFrame));
  }

  tryFor(FIRST_TRY_MS);
  const polling = new PollingSocket(path, watchOnly, () => {
    clearTimeout(timer);
    trial?.close();
  });
  polling.addEventListener("message", () => {
    polled = true;
  });
  return polling;
}
