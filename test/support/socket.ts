import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { applyUpdate } from "../../src/protocol/update.ts";
import type { TableView } from "../../src/protocol/view.ts";
import type { Client } from "./client.ts";

/** A raw socket to a table that keeps every frame, and the view that they add up to. */
export class Watcher {
  readonly frames = [];
  readonly closed: Promise<number>;
  view: TableView;

  constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("error", () => {});
    socket.on("message", (data) => {
      const frame = JSON.parse(String(data));
      this.frames.push(frame);
      if (frame.type === "view") this.view = frame.view;
      if (Array.isArray(frame)) this.view = applyUpdate(this.view, frame).view;
    });
  }

  static connect(
    client: Client,
    code: string,
    headers = client.token ? { authorization: `Bearer ${client.token}` } : {},
    query = "",
  ) {
    const socket = new WebSocket(`${client.url.replace("http", "ws")}/api/tables/${code}/live${query}`, { headers });
    onTestFinished(() => socket.terminate());
    return new Watcher(socket);
  }

  /** Connects and waits for the first view. */
  static async open(...where: Parameters<typeof Watcher.connect>) {
    const watcher = Watcher.connect(...where);
    await once(watcher.socket, "message");
    return watcher;
  }

  static hearingReactions(client: Client, code: string) {
    return Watcher.open(client, code, undefined, "?reactions=1");
  }

  get reactions() {
    return this.frames.filter(({ type }) => type === "reaction");
  }

  /** Sends a frame, as it is if it is text or bytes, and gives the next answer. */
  async ask(frame: unknown) {
    const from = this.frames.length;
    this.socket.send(typeof frame === "string" || frame instanceof Uint8Array ? frame : JSON.stringify(frame));
    const answer = () =>
      this.frames.slice(from).find((received) => !Array.isArray(received) && received.type !== "reaction");
    await expect.poll(answer, { interval: 5 }).toBeDefined();
    return answer();
  }
}
