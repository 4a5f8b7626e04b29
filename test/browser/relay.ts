import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A proxy answers an upgrade with an error, passes it on as a plain request, or never answers. */
export type Blocking = "refused" | "stripped" | "hanging";

const UPGRADE_HEADER = /^upgrade: websocket\r\n/im;

export interface Relay {
  url: string;
  /** Stops forwarding and tells neither end. What was open stays dead for good, as after a change of network. */
  drop(): void;
  /** Forwards new connections again. */
  restore(): void;
  /** Does this to every request for a WebSocket from now on, and cuts those that are open. */
  blockUpgrades(how: Blocking): void;
  passUpgrades(): void;
  /** How many WebSockets have been let through and are still open. */
  webSockets(): number;
  close(): void;
}

/** A stretch of network in front of a test's own server. */
export async function relayTo(serverUrl: string): Promise<Relay> {
  const sockets: Socket[] = [];
  const upgraded = new Set<Socket>();
  let dropped = false;
  let blocking: Blocking | undefined;
  const keep = (socket: Socket): Socket => {
    sockets.push(socket);
    return socket.on("error", () => {});
  };
  const relay = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    keep(near);
    if (dropped) return;
    // A browser opens a new connection for each WebSocket, so only the first request can be an upgrade.
    near.once("data", (first: Buffer) => dropped || forward(near, first));
  });

  function forward(near: Socket, first: Buffer): void {
    const upgrade = UPGRADE_HEADER.test(first.toString());
    if (upgrade && blocking === "hanging") return;
    if (upgrade && blocking === "refused") {
      near.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
      return;
    }
    const far = keep(connect({ port: Number(new URL(serverUrl).port), host: "127.0.0.1", noDelay: true }));
    far.on("error", () => dropped || near.destroy());
    if (upgrade && !blocking) upgraded.add(near.on("close", () => upgraded.delete(near)));
    far.write(upgrade && blocking ? first.toString().replace(UPGRADE_HEADER, "") : first);
    near.pipe(far).pipe(near);
  }

  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    drop() {
      dropped = true;
      for (const socket of sockets) socket.unpipe();
    },
    restore() {
      dropped = false;
    },
    blockUpgrades(how) {
      blocking = how;
      for (const socket of upgraded) socket.end();
    },
    passUpgrades() {
      blocking = undefined;
    },
    webSockets: () => upgraded.size,
    close() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
