import type { Call } from "./call.ts";
import { digestOf } from "./cursor.ts";
import type { Order } from "./orders.ts";

/**
 * By protocol: the most that a reply holds, and how much of that its first line, cursor and last line may need. A
 * script holds a reply several times over while it reads it, in 64 KiB.
 */
const BYTES = { 1: { most: 2816, reserved: 640 }, 2: { most: 4096, reserved: 896 } };

/** A script opens one a second. More would only queue there, where a prompt could not overtake them. */
const MOST_DIALOGS = 3;

/** The orders for one reply. What does not fit is simply not sent yet: the cursor does not move past it. */
export class Reply {
  inputsTaken = 0;
  /** Something is left over, so the object should call again soon. */
  full = false;
  /** For the next cursor: see `once`. */
  readonly sent: string[] = [];
  /** The name of the screen that this reply opens, by player id. */
  readonly screens = new Map<string, string>();
  readonly mostDialogs: number;
  private readonly orders: Order[] = [];
  private readonly dialogs: Order[] = [];
  private room: number;

  constructor(
    { version, dialogsQueued }: Call,
    private readonly sentBefore: string[],
  ) {
    this.mostDialogs = MOST_DIALOGS - dialogsQueued;
    this.room = BYTES[version].most - BYTES[version].reserved;
  }

  /** All of these or none. */
  add(...orders: Order[]): boolean {
    if (!this.takeRoomFor(orders)) return false;
    this.orders.push(...orders);
    return true;
  }

  /** A prompt opens before the dialogs that follow from an answer. */
  addDialog(playerId: string, screen: string, order: Order, kind: "prompt" | "follow-up"): boolean {
    if (this.dialogs.length >= this.mostDialogs || !this.takeRoomFor([order])) return false;
    if (kind === "prompt") this.dialogs.unshift(order);
    else this.dialogs.push(order);
    this.screens.set(playerId, screen);
    return true;
  }

  /** Calls `send` until it succeeds, and then not again for as long as each call names this occasion. */
  once(occasion: string, send: () => boolean): void {
    if (this.wasSent(occasion) || send()) this.sent.push(digestOf(occasion));
    else this.full = true;
  }

  /** Sends an order whenever it differs from the last call's. */
  addOnce(order: Order): void {
    this.once(order, () => this.add(order));
  }

  wasSent(occasion: string): boolean {
    return this.sentBefore.includes(digestOf(occasion));
  }

  hasRoomFor(bytes: number): boolean {
    this.full ||= bytes > this.room;
    return bytes <= this.room;
  }

  /** It ends with a marker, because a simulator cuts a long reply without saying so. Dialogs sleep, so they go last. */
  text(number: number, callAgainIn: number, cursor: Order[]): string {
    const head = `${number}|${(callAgainIn / 1000).toFixed(1)}|${this.inputsTaken}`;
    return [head, ...cursor, ...this.orders, ...this.dialogs, "end"].join("\n");
  }

  private takeRoomFor(orders: Order[]): boolean {
    const bytes = orders.reduce((sum, order) => sum + Buffer.byteLength(order) + 1, 0);
    if (!this.hasRoomFor(bytes)) return false;
    this.room -= bytes;
    return true;
  }
}
