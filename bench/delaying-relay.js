// A worker thread that passes TCP on to a port on loopback, as a network with a longer round trip would.
import { connect, createServer } from "node:net";
import { parentPort, workerData } from "node:worker_threads";

const { port, milliseconds } = workerData;

const relay = createServer({ noDelay: true }, (near) => {
  const far = connect({ port, host: "127.0.0.1", noDelay: true });
  // Timers count whole milliseconds, so the whole delay is on the way out.
  near.on("data", (bytes) => setTimeout(() => far.write(bytes), milliseconds));
  far.pipe(near);
  near.on("error", () => {}).on("close", () => far.destroy());
  far.on("error", () => {}).on("close", () => near.destroy());
}).listen(0, "127.0.0.1", () => parentPort.postMessage(relay.address().port));
