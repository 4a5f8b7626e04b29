// Loaded into each server under test, so that all are measured from inside in the same way.
import { subscribe } from "node:diagnostics_channel";

const open = new Set();
let bytesOfClosed = 0;

subscribe("net.server.socket", ({ socket }) => {
  open.add(socket);
  socket.on("close", () => {
    open.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});

process.on("message", ({ collect, stop }) => {
  if (stop) process.exit();
  if (collect) globalThis.gc();
  const before = process.cpuUsage();
  let bytes = bytesOfClosed;
  for (const socket of open) bytes += socket.bytesWritten;
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpu: before.user + before.system, bytes, rss, heapUsed });
});
process.on("disconnect", () => process.exit());
