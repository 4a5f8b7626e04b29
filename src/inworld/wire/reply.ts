import type { Order } from "./orders.ts";

/** What the script asks for. It holds a reply twice over while it reads it, in 64 KiB. */
const MOST_BYTES = 6144;
/** For the first line, the cursor and the last. */
const RESERVED_BYTES = 512;

/** The orders for one reply. What does not fit is simply not sent yet: the cursor does not move past it. */
export class Reply {
  inputsTaken = 0;
  /** Something is left over, so the object should call again soon. */
  full = false;
  private readonly orders: Order[] = [];
  private room = MOST_BYTES - RESERVED_BYTES;

  /** All of these or none. */
  add(...orders: Order[]): boolean {
    const bytes = orders.reduce((sum, order) => sum + Buffer.byteLength(order) + 1, 0);
    if (!this.hasRoomFor(bytes)) return false;
    this.room -= bytes;
    this.orders.push(...orders);
    return true;
  }

  hasRoomFor(bytes: number): boolean {
    this.full ||= bytes > this.room;
    return bytes <= this.room;
  }

  /** It ends with a marker, because a simulator cuts a long reply without saying so. */
  text(number: number, callAgainIn: number, cursor: Order[]): string {
    // A dialog puts the script to sleep for a second, so those go last.
    const slow = (order: Order): number => Number(order.startsWith("dialog|"));
    const orders = this.orders.toSorted((a, b) => slow(a) - slow(b));
    return [`${number}|${(callAgainIn / 1000).toFixed(1)}|${this.inputsTaken}`, ...cursor, ...orders, "end"].join("\n");
  }
}
