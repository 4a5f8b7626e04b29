import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Relay {
  url: string;
  /** Stops forwarding and tells neither end. What was open stays dead for good, as after a change of network. */
  drop(): void;
  /** Forwards new connections again. */
  restore(): void;
  close(): void;
}

/** A stretch of network in front of a test's own server. */
export async function relayTo(serverUrl: string): Promise<Relay> {
  const sockets: Socket[] = [];
  let dropped = false;
  const keep = (socket: Socket): Socket => {
    sockets.push(socket);
    return socket.on("error", () => {});
  };
  const relay = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    keep(near);
    if (dropped) return;
    near.pipe(keep(connect({ port: Number(new URL(serverUrl).port), host: "127.0.0.1", noDelay: true }))).pipe(near);
  });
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
    close() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
