import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { inARow } from "./in-a-row.ts";
import { textFrame } from "./text-frame.ts";

/** A client this far behind is not reading. If it is alive, it reconnects and gets a fresh view. */
const MOST_UNSENT_BYTES = 256 * 1024;

const flushSoon = inARow(process.nextTick, (outbox: Outbox) => outbox.flush());

/** Holds a socket's frames until the work in hand is done, so an update and its answer leave in one system call. */
export class Outbox {
  private frames: Buffer[] | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  add(text: string): void {
    const frame = textFrame(text);
    if (this.frames) this.frames.push(frame);
    else {
      this.frames = [frame];
      flushSoon(this);
    }
  }

  flush(): void {
    const { frames } = this;
    this.frames = undefined;
    if (!frames || this.socket.readyState !== this.socket.OPEN) return;
    if (this.stream.writableLength > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.stream.write(frames.length === 1 ? frames[0] : Buffer.concat(frames));
  }
}
