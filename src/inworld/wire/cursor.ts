import { createHash } from "node:crypto";

/** In the order in which they are written. New ones go at the end, since rezzed tables hold cursors without them. */
const NUMBERS = ["seq", "claimedAt", "holdUntil", "game", "shownOut"] as const;
const LATER_NUMBERS = ["shaped", "page", "pagedAt"] as const;

/**
 * What an object has been shown. The object keeps it and sends it back with each call, so the server remembers nothing
 * between calls: after a lost reply or a restart, or on another server, the same cursor yields the same work.
 */
export interface Cursor {
  /** The last event announced. 0 until the object has a table. */
  seq: number;
  /** When this object began to wait for another with the same token, or 0. */
  claimedAt: number;
  /** Displays stand still until then, with someone's hearts at 0. */
  holdUntil: number;
  /** The game that `shownOut` is about. */
  game: number;
  /** A bit for each seat that has been shown with 0 hearts. */
  shownOut: number;
  /** A digest of what each display shows, in the order in which they are listed. */
  shown: string[];
  /** Digests of the things that are sent once, such as a prompt, for those that were sent and still apply. */
  sent: string[];
  /** A digest of the orders that shape the furniture, and how many of them have been sent. */
  shape: string;
  shaped: number;
  /** The leaderboard's page, and when someone last turned it. */
  page: number;
  pagedAt: number;
  /** A digest of the avatars whom the object looks for in the region. */
  watching: string;
  /** For each seat, when its avatar last acted or was prompted, in seconds. */
  activeAt: number[];
  /** A digest of the stage of a club's night that its avatars are being told of, and how many have been. */
  news: string;
  newsTold: number;
}

const DIGEST_LENGTH = 4;
const DIGESTS = new RegExp(`.{${DIGEST_LENGTH}}`, "g");
const WRITTEN = /^([\da-z]{1,9}\.){5}[\w-]{0,400}\.[\w-]{0,400}(\.[\w-]{0,100})*$/;

export const NOT_SHOWN = "_".repeat(DIGEST_LENGTH);

export function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("base64url").slice(0, DIGEST_LENGTH);
}

export function digestsIn(text: string): string[] {
  return text.match(DIGESTS) ?? [];
}

export function readCursor(text: string): Cursor {
  const fields = WRITTEN.test(text) ? text.split(".") : [];
  const numberAt = (index: number): number => fromBase36(fields[index] ?? "");
  const [shown = "", sent = "", , , , shape = "", watching = "", activeAt = "", news = ""] = fields.slice(
    NUMBERS.length,
  );
  return {
    seq: numberAt(0),
    claimedAt: numberAt(1),
    holdUntil: numberAt(2),
    game: numberAt(3),
    shownOut: numberAt(4),
    shown: digestsIn(shown),
    sent: digestsIn(sent),
    shaped: numberAt(7),
    page: numberAt(8),
    pagedAt: numberAt(9),
    shape: shape.slice(0, DIGEST_LENGTH),
    watching: watching.slice(0, DIGEST_LENGTH),
    activeAt: activeAt.split("-", 10).map(fromBase36),
    news: news.slice(0, DIGEST_LENGTH),
    newsTold: numberAt(14),
  };
}

export function writeCursor(cursor: Cursor): string {
  const { shown, sent, shape, watching, activeAt, news, newsTold } = cursor;
  return [
    ...NUMBERS.map((name) => cursor[name].toString(36)),
    shown.join(""),
    sent.join(""),
    ...LATER_NUMBERS.map((name) => cursor[name].toString(36)),
    shape,
    watching,
    activeAt.map((seconds) => seconds.toString(36)).join("-"),
    ...(news ? [news, newsTold.toString(36)] : []),
  ].join(".");
}

function fromBase36(field: string): number {
  return /^[\da-z]{1,9}$/.test(field) ? Number.parseInt(field, 36) : 0;
}
