import { createHash } from "node:crypto";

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
  /** A digest of what each display shows, in the order that table-displays.ts lists them. */
  shown: string[];
  /** Digests of the prompts that have been sent and still apply. */
  prompted: string[];
}

const DIGEST_LENGTH = 4;
const DIGESTS = new RegExp(`.{${DIGEST_LENGTH}}`, "g");
const WRITTEN = /^([\da-z]{1,9}\.){5}[\w-]{0,400}\.[\w-]{0,100}$/;

export const NOT_SHOWN = "_".repeat(DIGEST_LENGTH);

export function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("base64url").slice(0, DIGEST_LENGTH);
}

export function digestsIn(text: string): string[] {
  return text.match(DIGESTS) ?? [];
}

export function readCursor(text: string): Cursor {
  const fields = WRITTEN.test(text) ? text.split(".") : [];
  const [seq = 0, claimedAt = 0, holdUntil = 0, game = 0, shownOut = 0] = fields.map((field) =>
    Number.parseInt(field, 36),
  );
  return {
    seq,
    claimedAt,
    holdUntil,
    game,
    shownOut,
    shown: digestsIn(fields[5] ?? ""),
    prompted: digestsIn(fields[6] ?? ""),
  };
}

export function writeCursor({ seq, claimedAt, holdUntil, game, shownOut, shown, prompted }: Cursor): string {
  const numbers = [seq, claimedAt, holdUntil, game, shownOut].map((value) => value.toString(36));
  return [...numbers, shown.join(""), prompted.join("")].join(".");
}
